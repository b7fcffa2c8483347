import "./tenfoot.js";
import "./box.js";
