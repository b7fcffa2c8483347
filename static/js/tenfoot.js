import "./dialog.js";
import "./filter.js";
import "./live.js";
import "./seat.js";
import "./switches.js";
import "./taps.js";
import "./trouble.js";
