// Which view is shown, and in which mode.

const data = JSON.parse(byId("data").textContent);
const work = new Map();
let practising = data.practise, situation = 0, shown;

// The page cannot tell whether two formulas are equal.
const hasQuestions = (view) => !view.formulas && view.nodes.some((node) => node.box);

function frame(view, heading, task) {
  const replaying = shown instanceof Replay;
  byId("heading").textContent = heading;
  byId("task").textContent = task;
  byId("reading").textContent = view.reading;
  byId("notice").textContent = view.notice;
  byId("player").hidden = !replaying || !shown.last;
  byId("checker").hidden = replaying;
  byId("overview").hidden = view === data.views[situation];
  byId("mode").hidden = !hasQuestions(data.views[situation]);
  byId("mode").textContent = replaying ? "Practise" : "Solution";
}

function show() {
  const view = data.views[situation];
  if (practising && hasQuestions(view)) {
    if (!work.has(view)) work.set(view, { values: new Map(), cuts: new Set() });
    shown = new Practice(view, work.get(view));
    frame(view, "Practice", shown.task);
  } else if (view.verdicts) {
    showLeaf(undefined);
  } else {
    shown = new Replay(view);
    frame(view, shown.searches ? "The search, step by step" : "A game tree", "");
    shown.go(0);
  }
}

// A leaf of `prunable`: its witness at the moment of the cut, or why there is none. With no leaf, all verdicts.
function showLeaf(picked) {
  const overview = data.views[0], leaf = overview.nodes[picked];
  const view = data.views[leaf?.witness ?? 0];
  shown = new Replay(view);
  const heading = view === overview ? "Which leaves can be pruned?" : `A witness for ${leaf.name}`;
  frame(view, heading, view === overview ? "Pick a leaf to see it pruned, or why it never is." : leaf.reason);
  shown.go(view === overview ? 0 : shown.cutOf(picked));
  if (leaf && view === overview) say([leaf.reason]);
  overview.nodes.forEach((node, index) => {
    if (!node.reason) return;
    const button = shown.stage.put("button", "pick", `Leaf ${node.name}`, view.nodes[index].body);
    button.setAttribute("aria-pressed", index === picked);
    button.onclick = () => showLeaf(index);
    if (index !== picked) return;
    button.focus({ preventScroll: true });
    shown.stage.reveal(index);
  });
}

const moves = {
  first: () => shown.go(0),
  back: () => shown.go(shown.position - 1),
  next: () => shown.go(shown.position + 1),
  last: () => shown.go(shown.last),
};
const keys = { Home: moves.first, ArrowLeft: moves.back, ArrowRight: moves.next, End: moves.last };

for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;
byId("slider").oninput = (event) => shown.go(Number(event.target.value));
byId("check").onclick = () => shown.check();
byId("clear").onclick = () => {
  work.delete(shown.view);
  show();
};
byId("overview").onclick = () => {
  show();
  document.querySelector(".pick").focus({ preventScroll: true });
};
byId("mode").onclick = () => {
  practising = !practising;
  show();
};
byId("fit").onclick = ({ target }) => {
  target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
  shown.stage.resize();
};
byId("situation").hidden = data.situations < 2;
for (let n = 1; n <= data.situations; n++) byId("situation").append(new Option(`Situation ${n} of ${data.situations}`));
byId("situation").onchange = ({ target }) => {
  situation = target.selectedIndex;
  show();
};
addEventListener("resize", () => shown.stage.resize());
addEventListener("keydown", (event) => {
  const elsewhere = event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select");
  if (elsewhere || byId("player").hidden || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});
show();
