import "./tenfoot.js";
import "./box.js";
import "./folders.js";
import "./rule-editor.js";
import "./map-tools.js";
import "./rooms.js";
