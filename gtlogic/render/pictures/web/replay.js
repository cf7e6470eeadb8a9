// Playing the solver's steps forwards and backwards. Position 0 is the question, and the last the whole key.

class Replay {
  constructor(view) {
    this.view = view;
    this.stage = new Stage(view, 0.95);
    this.last = view.steps.length ? view.steps.length + 1 : 0;
    this.searches = view.steps.some((step) => ["enter", "read", "cut"].includes(step.event));
    this.windows = this.stage.groups.map((group) => group.querySelector(".window")?.cloneNode(true));
    byId("slider").max = this.last;
  }

  go(wanted) {
    const { steps, summary } = this.view;
    const position = (this.position = Math.max(0, Math.min(this.last, wanted)));
    const finished = position === this.last, past = steps.slice(0, position);
    const current = finished ? undefined : past.at(-1);
    const where = (...events) => new Set(past.filter((step) => events.includes(step.event)).map((step) => step.node));
    const entered = where("enter", "read"), returned = where("return"), cuts = where("cut");
    const mistaken = new Set(past.filter((step) => step.mistake).map((step) => step.node));
    const pruned = this.stage.atOrBelow(cuts);

    this.stage.element.classList.toggle("finished", finished);
    this.stage.element.classList.toggle("replaying", this.searches && !finished);
    this.stage.paint((node, index) => ({
      entered: entered.has(index),
      returned: finished || returned.has(index),
      crossed: cuts.has(index),
      pruned: pruned[index],
      here: current?.node === index,
      mistaken: mistaken.has(index),
      "on-line": finished && node.onLine,
      prunable: node.prunable,
    }));
    // A window follows the updates, and stays as its node leaves it.
    const live = new Map(past.filter((step) => step.window).map((step) => [step.node, step.window]));
    this.windows.forEach((onEntry, index) => onEntry && this.showWindow(index, onEntry, live.get(index)));

    say(finished ? summary : [current ? current.text : "Press Next, or the right arrow key, to begin."], current?.mistake);
    this.stage.reveal(current?.node ?? 0);
    byId("slider").value = position;
    byId("counter").textContent = `Step ${position} of ${this.last}`;
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", position === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", finished);
  }

  showWindow(index, onEntry, lines) {
    const text = onEntry.cloneNode(!lines);
    for (const [line, x, y] of lines ?? []) {
      const span = onEntry.firstChild.cloneNode(false);
      span.setAttribute("x", x);
      span.setAttribute("y", y);
      span.textContent = line;
      text.append(span);
    }
    this.stage.groups[index].querySelector(".window").replaceWith(text);
  }

  // The position at which a node is cut, alone or with a node above it.
  cutOf(index) {
    while (index >= 0 && !this.view.nodes[index].cut) index = this.view.nodes[index].parent;
    return 1 + this.view.steps.findIndex((step) => step.event === "cut" && step.node === index);
  }
}
