// Filling in the boxes and marking cuts, and comparing both with the key.

const MOST_FAULTS = 8, TARGET = 26;
const RULER = Object.assign(document.createElement("canvas").getContext("2d"), { font: "16px Helvetica, Arial, sans-serif" });

class Practice {
  // `done` holds what the student has entered, and `changed` is called whenever it does.
  constructor(view, done, changed) {
    Object.assign(this, { view, done, changed, fields: new Map(), scissors: new Map() });
    this.stage = new Stage(view, 1);
    this.stage.element.classList.add("practising");
    view.nodes.forEach((node, index) => {
      if (node.cross) this.addScissors(node, index);
      if (node.box) this.addField(node, index);
    });
    this.refresh();
    this.stage.current = this.fields.keys().next().value;
    byId("why").hidden = true;
    say(done.solved ? ["All correct."] : []);
  }

  addScissors(node, index) {
    const button = this.stage.put("button", "scissors", `Cut ${node.name}`, [...node.cross, TARGET, TARGET]);
    button.onclick = () => {
      const { cuts } = this.done;
      this.done.cuts = cuts.includes(index) ? cuts.filter((cut) => cut !== index) : [...cuts, index];
      this.refresh();
      this.edited(button, index);
    };
    this.scissors.set(index, button);
  }

  addField(node, index) {
    const field = this.view.verdicts
      ? this.stage.put("select", "", `Can ${node.name} be pruned?`, node.box)
      : this.stage.put("input", "", `Value of ${node.name}`, node.box);
    if (this.view.verdicts) field.append(...["", "no", "yes", "always"].map((word) => new Option(word)));
    Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    const fit = () => field.style.setProperty("--shrink", Math.min(1, (node.box[2] - 10) / RULER.measureText(field.value).width));
    field.value = this.done.values[index] ?? "";
    fit();
    field.oninput = () => {
      if (/[<>]=$/.test(field.value)) field.value = field.value.replace("<=", "≤").replace(">=", "≥");
      this.done.values[index] = field.value;
      fit();
      this.edited(field, index);
    };
    field.onfocus = () => (this.stage.current = index);
    field.onkeydown = (event) => {
      if (event.key === "Enter" && !this.view.verdicts) this.check(false);
    };
    this.fields.set(index, field);
  }

  // What was said of this control, and of the whole, no longer holds. The other marks stay.
  edited(control, index) {
    this.judge(control, undefined);
    this.stage.current = index;
    this.done.solved = false;
    this.lines = this.lines?.filter((line) => line.control && line.control !== control) ?? [];
    say(this.lines.map((line) => line.text));
    byId("why").hidden = true;
    this.changed();
  }

  refresh() {
    const cuts = new Set(this.done.cuts), cutOff = (this.cutOff = this.stage.atOrBelow(cuts));
    this.stage.paint((_, index) => ({ pruned: cutOff[index] }));
    for (const [index, field] of this.fields) field.disabled = cutOff[index];
    for (const [index, button] of this.scissors) {
      button.setAttribute("aria-pressed", cuts.has(index));
      button.hidden = cutOff[this.view.nodes[index].parent];
    }
  }

  // Mark a control as right (true) or wrong (false), or take its mark away (undefined).
  judge(control, isRight) {
    control.classList.toggle("right", isRight === true);
    control.classList.toggle("wrong", isRight === false);
    control.setAttribute("aria-invalid", isRight === false);
  }

  // The cuts of the key that the student lacks. Cutting every move of a node is as good as cutting the move to it.
  missedCuts() {
    const { nodes } = this.view, parents = new Set(nodes.map((node) => node.parent));
    const open = nodes.map((_, index) => !parents.has(index) && !this.cutOff[index]);
    for (let index = nodes.length - 1; index > 0; index--) open[nodes[index].parent] ||= open[index];
    return [...this.scissors.keys()].filter((index) => nodes[index].cut && open[index]);
  }

  // Each thing that the student has entered, with a hint if it is wrong.
  entries() {
    const { nodes } = this.view;
    const cuts = this.done.cuts.filter((index) => !this.cutOff[nodes[index].parent]).map((index) => ({
      index,
      control: this.scissors.get(index),
      hint: nodes[index].pruned ? "" : "what lies here could still matter when the search comes to it",
      reason: nodes[index].whyVisited ?? "Some values of its leaves would change the result.",
    }));
    const fields = [...this.fields].filter(([, field]) => !field.disabled && field.value.trim());
    const values = fields.map(([index, control]) => (
      { index, control, hint: this.hintFor(nodes[index], control.value), reason: this.reasonFor(index) }
    ));
    return [...cuts, ...values].sort((a, b) => a.index - b.index);
  }

  hintFor(node, typed) {
    if (node.pruned) return /^(pruned|cut|x|[-–—])$/i.test(typed.trim()) ? "" : "does the search get this far at all?";
    if (!this.view.verdicts) return fault(typed, node.answer, node.trueValue);
    if (typed === node.answer) return "";
    if (typed === "no") return "try to choose the leaves before it so that it cannot matter";
    return node.answer === "no" ? "could it still change the result, whatever came before it?" : "think of all the numbers that could come before it";
  }

  reasonFor(index) {
    const { nodes } = this.view;
    while (nodes[index].pruned && !nodes[index].cut) index = nodes[index].parent;
    return nodes[index].reason;
  }

  // A hint tells nothing of what is not yet entered. The reasons, which are asked for, tell all.
  check(withReasons) {
    const { nodes } = this.view, entries = this.entries(), missed = this.missedCuts();
    const wrong = entries.filter((entry) => entry.hint);
    const isEmpty = ([index, field]) => !field.disabled && !field.value.trim() && !nodes[index].pruned && nodes[index].answer !== "?";
    const empty = [...this.fields].filter(isEmpty);
    for (const control of [...this.fields.values(), ...this.scissors.values()]) this.judge(control, undefined);
    for (const { control, hint } of entries) this.judge(control, !hint);

    const lines = wrong.map(({ index, control, hint, reason }) => {
      const text = `${nodes[index].name}: ${hint}${hint.endsWith("?") ? "" : "."}`;
      return { control, text: withReasons ? `${text} ${reason}` : text };
    });
    const isOnlyCuts = !empty.length && missed.length > 0;
    for (const index of withReasons && isOnlyCuts ? missed : []) {
      this.judge(this.scissors.get(index), false);
      lines.push({ control: this.scissors.get(index), text: nodes[index].reason });
    }
    this.done.solved = !wrong.length && !empty.length && !missed.length;
    const more = lines.length > MOST_FAULTS ? [{ text: `… and ${lines.length - MOST_FAULTS} more.` }] : [];
    this.lines = [{ text: this.verdict(entries.length, wrong.length, empty.length, isOnlyCuts) }, ...lines.slice(0, MOST_FAULTS), ...more];
    say(this.lines.map((line) => line.text));
    byId("why").hidden = withReasons || !(wrong.length || isOnlyCuts);
    if (wrong.length) this.stage.reveal(wrong[0].index);
    this.changed();
  }

  verdict(entered, wrong, empty, isOnlyCuts) {
    if (this.done.solved) return "All correct.";
    if (!entered) return "Not yet: nothing is filled in.";
    const lacking = empty ? " Some boxes are still empty." : isOnlyCuts ? " At least one cut is missing." : "";
    return `Not yet: ${wrong ? `${wrong} to put right.` : "what you have is right."}${lacking}`;
  }
}
