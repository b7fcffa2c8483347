import "./tenfoot.js";
import "./aloud.js";
import "./box.js";
import "./folders.js";
import "./phrases.js";
import "./map-tools.js";
