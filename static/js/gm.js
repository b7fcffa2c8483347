import "./tenfoot.js";
import "./box.js";
import "./phrases.js";
