// The picture, the controls that lie over it, and the message below it.

const MOST_ZOOM = 3;

const byId = (id) => document.getElementById(id);

class Stage {
  constructor(view, leastZoom) {
    const picture = new DOMParser().parseFromString(view.picture, "image/svg+xml").documentElement;
    this.element = byId("stage");
    this.element.className = "";
    this.element.replaceChildren(picture);
    this.view = view;
    this.leastZoom = leastZoom;
    this.current = 0;
    this.width = Number(picture.getAttribute("width"));
    this.height = Number(picture.getAttribute("height"));
    this.groups = [...picture.querySelectorAll(".node")];
  }

  // As large as there is room for, unless that would be too small to read or to press. Then it scrolls.
  resize() {
    const { offsetWidth, offsetHeight } = byId("scroller"), fit = byId("fit");
    const across = (offsetWidth - 4) / this.width, down = (offsetHeight - 4) / this.height;
    fit.hidden = across >= this.leastZoom;
    const fitted = !fit.hidden && fit.getAttribute("aria-pressed") === "true";
    this.zoom = fitted ? across : Math.max(this.leastZoom, Math.min(across, down, MOST_ZOOM));
    this.element.style.width = `${this.width * this.zoom}px`;
    this.element.style.setProperty("--zoom", this.zoom);
    this.reveal(this.current);
  }

  // Scroll a node into view, and keep it there when the size changes.
  reveal(index) {
    this.current = index;
    const scroller = byId("scroller");
    const [x, y] = this.view.nodes[index].body.map((length) => length * this.zoom);
    const outside = (at, start, size) => at < start + size / 4 || at > start + (size * 3) / 4;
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

function write(element, lines) {
  element.replaceChildren(...lines.map((line) => {
    const paragraph = document.createElement("p");
    paragraph.textContent = line;
    if (/\S {2,}\S.* {2,}\S/.test(line)) paragraph.className = "table";
    return paragraph;
  }));
}

function say(lines, mistake) {
  write(byId("message"), mistake ? [`✕ ${mistake}`, ...lines] : lines);
  if (mistake) byId("message").firstChild.className = "mistake";
  byId("words").scrollTop = 0;
}
