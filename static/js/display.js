import "./tenfoot.js";
import "./map.js";
import "./far-reading.js";
