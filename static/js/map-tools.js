// The GM's marks on a map: fog, pins, outlines and patches. Each is sent in the map's proportions.

import { clamp } from "./map.js";
import { say } from "./notes.js";

const MOST_POINTS = 500;
const CLOSING_PX = 12;

// The drag under way, or the corners clicked so far, and the path that shows them.
let points = [];
let sketch = null;
let sending = Promise.resolve();

const toolsOf = (map) => map.closest(".mapped")?.querySelector(".map-tools").elements;
const corners = ([[left, top], [right, bottom]]) => [[left, top], [right, top], [right, bottom], [left, bottom]];
const isBrush = ({ tool, tip }) => tool.value !== "outline" && tip.value !== "box";
const isEraser = ({ tool, tip }) => tool.value === "patch" && tip.value === "eraser";
const radiusOn = (map, tools) => (isBrush(tools) ? tools.size.value / map.shown.scale : 0);
const roomsOf = (tools) => [...tools].filter(({ name }) => name === "room");

function show(map, shape, radius = 0) {
  sketch ??= document.createElementNS(map.svg.namespaceURI, "path");
  sketch.setAttribute("class", radius ? "sketch brushed" : "sketch");
  sketch.setAttribute("d", `M${shape.join(" ")}${radius ? "h0" : "z"}`);
  sketch.style.strokeWidth = radius ? 2 * radius : shape.length === 1 ? 8 / map.shown.scale : "";
  map.svg.append(sketch);
}

function forget() {
  sketch?.remove();
  [points, sketch] = [[], null];
}

// One at a time, since htmx would drop all but the last of those that wait.
function send(map, address, values = {}) {
  const shown = sketch;
  [points, sketch] = [[], null];
  const post = () => htmx.ajax("POST", address, { source: map, values });
  sending = sending.then(post).catch(() => {}).then(() => shown?.remove());
}

function choose(room) {
  if (!room) return;
  room.click();
  const [row, list] = [room.closest("li"), room.closest("ul")];
  list.scrollTop = row.offsetTop - list.clientHeight / 2;
}

function mark(map, tools, shape, radius = 0) {
  const [, , width, height] = map.frame;
  const share = (value, of) => clamp(value / of, 0, 1).toFixed(5);
  const values = { points: shape.map(([x, y]) => `${share(x, width)} ${share(y, height)}`).join(" "), radius: share(radius, width) };
  const tool = tools.tool.value;
  if (tool === "patch") return send(map, map.dataset.patch, { ...values, color: tools.color.value });
  if (tool === "reveal" || tool === "hide") return send(map, map.dataset.reveal, { ...values, hides: tool === "hide" });
  const rooms = roomsOf(tools);
  const at = rooms.findIndex(({ checked }) => checked);
  if (at < 0) return forget(), say("Choose a room in the list first.", map.getBoundingClientRect());
  send(map, rooms[at].dataset[tool], values);
  // After the last, none is chosen, so that a stray click moves nothing.
  rooms[at].checked = false;
  choose(rooms[at + 1]);
}

const isOn = ({ frame: [, , width, height] }, [x, y]) => x >= 0 && y >= 0 && x <= width && y <= height;

function addCorner(map, tools, point) {
  const isNear = ([x, y]) => Math.hypot(x - point[0], y - point[1]) * map.shown.scale < CLOSING_PX;
  const closes = points.length > 2 && (isNear(points[0]) || isNear(points.at(-1)));
  if (!closes) points.push(point);
  if (tools.tool.value !== "outline" && points.length === 2) mark(map, tools, corners(points));
  else if (closes) mark(map, tools, points);
  else show(map, points);
}

function on(name, handle) {
  document.addEventListener(`map:${name}`, (event) => {
    const tools = toolsOf(event.target);
    if (tools) handle(event.target, tools, event.detail, event);
  });
}

let pressed = null;

on("press", (map, tools, { point }, event) => {
  pressed = point;
  if (!["move", "pin"].includes(tools.tool.value) && !isEraser(tools)) event.preventDefault();
});

on("drag", (map, tools, { point }) => {
  if (pressed) [points, pressed] = [[pressed], null];
  // Escape has called it off.
  if (!points.length) return;
  if (!isBrush(tools)) return show(map, corners((points = [points[0], point])));
  const [radius, [x, y]] = [radiusOn(map, tools), points.at(-1)];
  if (Math.hypot(x - point[0], y - point[1]) > radius / 3) points.push(point);
  show(map, points, radius);
  if (points.length === MOST_POINTS) mark(map, tools, points, radius), (points = [point]);
});

on("release", (map, tools) => {
  if (!points.some((point) => isOn(map, point)) && isBrush(tools)) return forget();
  if (points.length) mark(map, tools, isBrush(tools) ? points : corners(points), radiusOn(map, tools));
});

on("cancel", forget);

on("tap", (map, tools, { point, over }) => {
  const [tool, under] = [tools.tool.value, over?.closest("[data-open], [data-erase]")];
  const { open, erase, show: reveal } = under?.dataset ?? {};
  if (open && (tool === "move" || (!reveal && tool !== "pin"))) htmx.ajax("GET", open, { source: under, target: "#dialog" });
  else if (isEraser(tools)) erase && send(map, erase);
  else if (tool === "reveal" && reveal) send(map, reveal);
  else if (tool === "move" || !isOn(map, point)) return;
  else if (tool === "pin") mark(map, tools, [point]);
  else if (isBrush(tools)) mark(map, tools, [point], radiusOn(map, tools));
  else addCorner(map, tools, point);
});

document.addEventListener("change", ({ target }) => {
  if (!target.form?.matches(".map-tools")) return;
  if (target.name !== "room") forget();
  if (target.name !== "tool") return;
  const tools = target.form.elements;
  if (tools.tip.value === "eraser") tools.tip[0].click();
  choose(roomsOf(tools).find(({ dataset }) => dataset.lacks?.includes(target.value)));
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && forget());
