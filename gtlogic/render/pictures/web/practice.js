// Filling in the boxes and marking cuts, and comparing both with the key.

const MOST_FAULTS = 8;

class Practice {
  // `work` holds what the student has entered, and outlives a look at the solution.
  constructor(view, work) {
    this.view = view;
    this.work = work;
    this.stage = new Stage(view, 1.15);
    this.fields = new Map();
    this.scissors = new Map();
    view.nodes.forEach((node, index) => {
      if (node.cross) this.addScissors(node, index);
      if (node.box) this.addField(node, index);
    });
    this.refresh();
  }

  get task() {
    if (this.view.verdicts) return "Can each leaf be pruned? Choose no, yes, or always if every situation prunes it.";
    const cuts = this.scissors.size ? ", and press the circle on each move that is cut" : "";
    return `Fill in the boxes${cuts}. Then press Check.`;
  }

  addScissors(node, index) {
    const button = this.stage.put("button", "scissors", `Cut ${node.name}`, [...node.cross, 15, 15]);
    button.onclick = () => {
      if (!this.work.cuts.delete(index)) this.work.cuts.add(index);
      this.refresh();
    };
    this.scissors.set(index, button);
  }

  addField(node, index) {
    const field = this.view.verdicts
      ? this.stage.put("select", "", `Can ${node.name} be pruned?`, node.box)
      : this.stage.put("input", "", `Value of ${node.name}`, node.box);
    if (this.view.verdicts) field.append(...["", "no", "yes", "always"].map((word) => new Option(word)));
    else Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    field.value = this.work.values.get(index) ?? "";
    field.oninput = () => {
      this.work.values.set(index, field.value);
      this.judge(field, undefined);
    };
    field.onkeydown = (event) => {
      if (event.key === "Enter" && !this.view.verdicts) this.check();
    };
    this.fields.set(index, field);
  }

  refresh() {
    const cutOff = (this.cutOff = this.stage.atOrBelow(this.work.cuts));
    this.stage.paint((_, index) => ({ pruned: cutOff[index] }));
    for (const [index, field] of this.fields) field.disabled = cutOff[index];
    for (const [index, button] of this.scissors) {
      button.setAttribute("aria-pressed", this.work.cuts.has(index));
      button.hidden = cutOff[this.view.nodes[index].parent];
    }
    for (const control of [...this.fields.values(), ...this.scissors.values()]) this.judge(control, undefined);
    say([]);
  }

  // Mark a control as right ("") or wrong (any other text), or take its mark away (undefined).
  judge(control, fault) {
    control.classList.toggle("right", fault === "");
    control.classList.toggle("wrong", Boolean(fault));
    control.setAttribute("aria-invalid", Boolean(fault));
  }

  check() {
    const faults = [], nodes = this.view.nodes;
    const note = (index, control, fault) => {
      if (control) this.judge(control, fault);
      if (fault) faults.push(`${nodes[index].name}: ${fault}.`);
    };
    // Cutting every move of a node prunes the same leaves as cutting the move to it.
    const parents = new Set(nodes.map((node) => node.parent));
    const open = nodes.map((node, index) => !parents.has(index) && !this.cutOff[index] && node.id >= 0);
    for (let index = nodes.length - 1; index > 0; index--) open[nodes[index].parent] ||= open[index];

    nodes.forEach((node, index) => {
      const button = this.scissors.get(index), field = this.fields.get(index);
      if (this.cutOff[node.parent]) return;
      if (this.work.cuts.has(index)) note(index, button, node.pruned ? "" : "the search visits it, so it is not cut");
      else if (node.cut && open[index] && this.scissors.size) note(index, button, "you missed a cut here");
      if (field && !field.disabled) note(index, field, this.faultOf(node, field.value));
    });
    const more = faults.length > MOST_FAULTS ? [`… and ${faults.length - MOST_FAULTS} more.`] : [];
    const verdict = faults.length ? `Not yet: ${faults.length} to put right.` : "All correct.";
    say([verdict, ...faults.slice(0, MOST_FAULTS), ...more]);
  }

  faultOf(node, typed) {
    if (this.view.verdicts) return typed === node.answer ? "" : typed ? `the answer is not “${typed}”` : "no answer yet";
    if (node.pruned) return typed.trim() ? "the search never visits it, so it returns nothing" : undefined;
    return fault(typed, node.answer);
  }
}
