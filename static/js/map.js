// Panning and zooming a <level-map>. The server says what there is, and this only moves the view.

const TAP_PX = 6;
const STEP_PX = 40;
const DETAIL_MS = 250;
const RETRY_MS = 3_000;
// A picture no larger than this comes in full detail to begin with.
const WHOLE_PX = 1400;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const numbers = (text) => text?.split(" ").map(Number);
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

class LevelMap extends HTMLElement {
  // The middle of the view, and pixels to each of the map's units. Until someone moves it, it fits itself.
  view = null;
  pointers = new Map();

  constructor() {
    super();
    // A redrawing puts the server's viewBox back, and this mends it before it is painted.
    new MutationObserver(() => this.draw()).observe(this, { subtree: true, attributeFilter: ["viewBox", "data-party"] });
    new ResizeObserver(() => this.draw()).observe(this);
    this.addEventListener("error", ({ target }) => this.retry(target), true);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel", "keydown", "click"]) {
      this.addEventListener(type, (event) => this[type](event), { passive: false });
    }
  }

  // Its picture may have failed before this script came.
  connectedCallback() {
    const image = this.querySelector("image");
    image?.decode?.().then(() => this.repaint(), () => this.retry(image));
  }

  // WebKit can leave a picture unpainted when it is decoded after the map was first drawn.
  repaint() {
    this.svg.animate({ opacity: [0.99, 1] }, 100);
  }

  get svg() {
    return this.firstElementChild;
  }

  get frame() {
    return numbers(this.dataset.frame);
  }

  get fit() {
    return Math.min(this.clientWidth / this.frame[2], this.clientHeight / this.frame[3]);
  }

  // All of it, unless that would be too small to read. The limits are in rem.
  fitted() {
    const [, , width] = this.frame;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { least = 0, most } = this.dataset;
    const scale = Math.min(Math.max(this.fit, least === "across" ? this.clientWidth / width : least * rem), most * rem);
    return this.around(numbers(this.dataset.party), scale);
  }

  around(point, scale) {
    const [x, y] = [this.clientWidth, this.clientHeight].map((pixels, axis) => {
      const [start, length, half] = [this.frame[axis], this.frame[axis + 2], pixels / scale / 2];
      return point && length > 2 * half ? clamp(point[axis], start + half, start + length - half) : start + length / 2;
    });
    return { x, y, scale };
  }

  draw() {
    if (!this.clientWidth) return;
    const { frame, party } = this.dataset;
    if (this.view && this.drawn !== `${frame} ${party}`) this.view = this.around(numbers(party), this.view.scale);
    this.drawn = `${frame} ${party}`;
    const { x, y, scale } = (this.shown = this.view ?? this.fitted());
    const [width, height] = [this.clientWidth / scale, this.clientHeight / scale];
    const box = [x - width / 2, y - height / 2, width, height];
    if (this.svg.getAttribute("viewBox") === box.join(" ")) return;
    this.svg.setAttribute("viewBox", box.join(" "));
    this.style.setProperty("--unit", 1 / scale);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sharpen(box), DETAIL_MS);
  }

  // Close up, the part in view is fetched again in finer detail.
  sharpen([left, top, across, down]) {
    const [whole, [, , width, height]] = [this.querySelector("image"), this.frame];
    const [x, y] = [Math.floor(Math.max(left, 0)), Math.floor(Math.max(top, 0))];
    const part = { x, y, width: Math.ceil(Math.min(left + across, width)) - x, height: Math.ceil(Math.min(top + down, height)) - y };
    if (!whole || !this.view || Math.max(width, height) < WHOLE_PX || part.width * part.height > (width * height) / 2) return;
    const detail = whole.cloneNode();
    const href = `${whole.getAttribute("href").split("?")[0]}?part=${Object.values(part).join("+")}`;
    for (const [name, value] of Object.entries({ ...part, href })) detail.setAttribute(name, value);
    detail.setAttribute("preserveAspectRatio", "none");
    this.querySelectorAll("image")[2]?.previousElementSibling.remove();
    [...this.querySelectorAll("image")].at(-1).after(detail);
  }

  // The stream sends a map only when it changes, so a picture that was lost on the way is asked for again.
  retry(image) {
    if (image !== this.querySelector("image")) return image.remove();
    const again = () => image.isConnected && image.setAttribute("href", image.getAttribute("href").replace(/(\?.*)?$/, `?again=${Date.now()}`));
    clearTimeout(this.retrying);
    this.retrying = setTimeout(again, RETRY_MS);
  }

  // Where a point of the screen is on the map.
  at({ clientX, clientY }) {
    const [{ x, y, scale }, box] = [this.shown, this.getBoundingClientRect()];
    return [x + (clientX - box.x - box.width / 2) / scale, y + (clientY - box.y - box.height / 2) / scale];
  }

  move(across, down, factor = 1, [aboutX, aboutY] = [this.shown.x, this.shown.y]) {
    const [was, [left, top, width, height]] = [this.shown, this.frame];
    const scale = clamp(was.scale * factor, Math.min(this.fit / 2, was.scale), Math.max(this.dataset.most * 80, this.fit));
    const x = aboutX + ((was.x - aboutX) * was.scale + across) / scale;
    const y = aboutY + ((was.y - aboutY) * was.scale + down) / scale;
    this.view = { x: clamp(x, left, left + width), y: clamp(y, top, top + height), scale };
    this.draw();
  }

  // The GM's tools hear these. One that cancels a press has the drag that follows.
  tell(name, { clientX, clientY }) {
    const detail = { point: this.at({ clientX, clientY }), over: document.elementFromPoint(clientX, clientY) };
    return this.dispatchEvent(new CustomEvent(`map:${name}`, { detail, bubbles: true, cancelable: true }));
  }

  pointerdown(event) {
    if (event.button > 1) return;
    // Not on the click, since a quick second one is taken for a slip.
    if (event.target.closest(".zoom")) return this.zoom(event);
    this.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, event);
    if (this.pointers.size > 1) return this.abandon(event);
    this.tap = event.button ? null : event;
    this.isMarking = !event.button && !this.tell("press", event);
  }

  pointermove(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (this.tap && apart(this.tap, event) < TAP_PX) return;
    this.tap = null;
    this.pointers.set(event.pointerId, event);
    if (this.isMarking) return void this.tell("drag", event);
    const other = [...this.pointers.values()].find((each) => each !== event);
    const [across, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
    if (other) this.move(across / 2, down / 2, apart(event, other) / apart(last, other) || 1, this.at(event).map((each, axis) => (each + this.at(other)[axis]) / 2));
    else this.move(across, down);
  }

  pointerup(event) {
    if (!this.pointers.delete(event.pointerId)) return;
    if (this.tap || this.isMarking) this.tell(this.tap ? "tap" : "release", event);
    this.tap = this.isMarking = null;
  }

  pointercancel(event) {
    this.pointers.delete(event.pointerId);
    this.abandon(event);
  }

  abandon(event) {
    if (this.isMarking) this.tell("cancel", event);
    this.tap = this.isMarking = null;
  }

  wheel(event) {
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    this.move(0, 0, Math.exp(-clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -120, 120) / 400), this.at(event));
  }

  keydown(event) {
    if (event.target !== this || event.ctrlKey || event.metaKey || event.altKey) return;
    const box = this.getBoundingClientRect();
    const middle = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    if (event.key in ARROWS) this.move(...ARROWS[event.key].map((way) => way * STEP_PX * (event.shiftKey ? 0.2 : 1)));
    else if ("+=-".includes(event.key)) this.move(0, 0, event.key === "-" ? 0.8 : 1.25);
    else if (event.key === "Enter") this.tell("tap", middle);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  click(event) {
    if (!event.detail) this.zoom(event);
  }

  zoom({ target }) {
    const factor = target.closest("[data-zoom]")?.dataset.zoom;
    if (factor) this.move(0, 0, factor);
    else if (factor === "") (this.view = this.around(null, this.fit)), this.draw();
  }
}

customElements.define("level-map", LevelMap);
