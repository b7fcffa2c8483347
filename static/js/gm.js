import "./tenfoot.js";
import "./box.js";
import "./folders.js";
import "./phrases.js";
import "./map-tools.js";
import "./rooms.js";
