import "./tenfoot.js";
import "./far-reading.js";
