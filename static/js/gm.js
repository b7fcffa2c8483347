import "./tenfoot.js";
