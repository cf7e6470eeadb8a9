// The picture, the controls that lie over it, and the message below it.

const LEAST_ZOOM = 0.75, MOST_ZOOM = 1.7;

const byId = (id) => document.getElementById(id);

class Stage {
  constructor(view, scrollingZoom) {
    const picture = new DOMParser().parseFromString(view.picture, "image/svg+xml").documentElement;
    this.element = byId("stage");
    this.element.className = "";
    this.element.replaceChildren(picture);
    this.view = view;
    this.scrollingZoom = scrollingZoom;
    this.width = Number(picture.getAttribute("width"));
    this.height = Number(picture.getAttribute("height"));
    this.groups = [...picture.querySelectorAll(".node")];
    this.resize();
    this.reveal(0);
  }

  // As wide as the page, unless that would be too small to read. Then it scrolls.
  resize() {
    const fitting = (byId("scroller").clientWidth - 1) / this.width;
    const tallest = (innerHeight * 0.55) / this.height;
    const fit = byId("fit");
    fit.hidden = fitting >= LEAST_ZOOM;
    const fitted = fit.getAttribute("aria-pressed") === "true";
    if (fit.hidden) this.zoom = Math.min(fitting, Math.max(tallest, 1), MOST_ZOOM);
    else this.zoom = fitted ? fitting : this.scrollingZoom;
    this.element.style.width = `${this.width * this.zoom}px`;
    this.element.style.setProperty("--zoom", this.zoom);
  }

  // Scroll a node into view, without moving the page.
  reveal(index) {
    const scroller = byId("scroller");
    const [x, y] = this.view.nodes[index].body.map((length) => length * this.zoom);
    const outside = (at, start, size) => at < start + size / 5 || at > start + (size * 4) / 5;
    if (outside(x, scroller.scrollLeft, scroller.clientWidth)) scroller.scrollLeft = x - scroller.clientWidth / 2;
    if (outside(y, scroller.scrollTop, scroller.clientHeight)) scroller.scrollTop = y - scroller.clientHeight / 2;
  }

  // A control over a box of the picture.
  put(tag, className, label, [x, y, width, height]) {
    const control = document.createElement(tag);
    control.className = `over ${className}`.trim();
    control.setAttribute("aria-label", label);
    const across = (length) => `${(100 * length) / this.width}%`, down = (length) => `${(100 * length) / this.height}%`;
    Object.assign(control.style, { left: across(x), top: down(y), width: across(width), height: down(height) });
    this.element.append(control);
    return control;
  }

  // Give each node the classes that `classesOf(node, index)` maps to true.
  paint(classesOf) {
    this.view.nodes.forEach((node, index) => {
      for (const [name, on] of Object.entries(classesOf(node, index))) {
        this.groups[index].classList.toggle(name, Boolean(on));
      }
    });
  }

  // For each node, whether it or a node above it is one of `tops`.
  atOrBelow(tops) {
    const found = [];
    this.view.nodes.forEach((node, index) => found.push(tops.has(index) || found[node.parent] === true));
    return found;
  }
}

function say(lines) {
  byId("message").replaceChildren(...lines.map((line) => {
    const paragraph = document.createElement("p");
    paragraph.textContent = line;
    if (/\S {2,}\S.* {2,}\S/.test(line)) paragraph.className = "table";
    return paragraph;
  }));
}
