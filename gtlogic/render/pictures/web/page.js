// Which view is shown, and in which mode.

const data = JSON.parse(byId("data").textContent);
let shown, cleared;
work.practising ??= data.practise;

const isAsked = (view) => view.canPractise || view.asked !== undefined || (data.practise && view.summary.length > 0);

function frame(view, task, isQuestion) {
  const replaying = shown instanceof Replay, own = data.views[work.situation];
  write(byId("task"), task);
  byId("question").hidden = !task.length;
  byId("question").open = isQuestion || own.verdicts;
  byId("reading").textContent = isQuestion ? "" : view.reading;
  byId("notice").textContent = view.notice;
  byId("player").hidden = isQuestion || !shown.last;
  byId("checker").hidden = replaying;
  byId("overview").hidden = isQuestion || view === own;
  byId("mode").hidden = !isAsked(own);
  byId("mode").textContent = isQuestion ? "Solution" : own.canPractise ? "Practise" : "Question";
  shown.stage.resize();
}

function listExercises() {
  const options = Array.from({ length: data.situations }, (_, index) => (
    new Option(`Exercise ${index + 1} of ${data.situations}${work.exercises[index]?.solved ? " ✓ solved" : ""}`)
  ));
  byId("situation").replaceChildren(...options);
  byId("situation").selectedIndex = work.situation;
  byId("situation").hidden = data.situations < 2;
}

function show() {
  const view = data.views[work.situation], done = exercise(work.situation);
  cleared = undefined;
  byId("clear").textContent = "Clear";
  if (work.practising && view.canPractise) {
    shown = new Practice(view, done, onWork);
    frame(view, view.question, true);
  } else if (work.practising && isAsked(view)) {
    const asked = data.views[view.asked] ?? view;
    shown = new Replay(asked);
    frame(asked, view.question, true);
    shown.stage.paint(() => ({ returned: false }));
    say(["There is nothing to check on this page. Work it out, and then press Solution."]);
  } else if (view.verdicts) {
    showLeaf(done.leaf);
  } else {
    shown = new Replay(view);
    frame(view, view.question, false);
    shown.go(done.step ?? (view.opensAtEnd ? shown.last : 0));
  }
  listExercises();
  keepWork();
}

// The student has changed something, or had it checked.
function onWork() {
  cleared = undefined;
  byId("clear").textContent = "Clear";
  listExercises();
  keepWork();
}

// A leaf of `prunable`: its witness at the moment of the cut, or why there is none. With no leaf, all verdicts.
function showLeaf(picked) {
  const overview = data.views[0], leaf = overview.nodes[picked];
  const view = data.views[leaf?.witness ?? 0];
  exercise(0).leaf = picked;
  keepWork();
  shown = new Replay(view);
  frame(view, [view === overview ? "Pick a leaf to see it pruned, or why it never is." : leaf.reason], false);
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

function go(position) {
  shown.go(position);
  if (shown.view === data.views[work.situation]) exercise(work.situation).step = shown.position;
  keepWork();
}

const moves = {
  first: () => go(0),
  back: () => go(shown.position - 1),
  next: () => go(shown.position + 1),
  last: () => go(shown.last),
};
const keys = {
  Home: moves.first, ArrowLeft: moves.back, PageUp: moves.back, ArrowRight: moves.next, PageDown: moves.next, End: moves.last,
};

for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;
byId("slider").oninput = (event) => go(Number(event.target.value));
byId("check").onclick = () => shown.check(false);
byId("why").onclick = () => shown.check(true);
byId("clear").onclick = () => {
  const undoing = cleared, before = exercise(work.situation);
  work.exercises[work.situation] = undoing ?? { values: {}, cuts: [], solved: false };
  show();
  if (undoing) return;
  cleared = before;
  byId("clear").textContent = "Undo clear";
};
byId("overview").onclick = () => {
  showLeaf(undefined);
  document.querySelector(".pick").focus({ preventScroll: true });
};
byId("mode").onclick = () => {
  work.practising = !work.practising;
  show();
};
byId("fit").onclick = ({ target }) => {
  target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
  shown.stage.resize();
};
byId("situation").onchange = ({ target }) => {
  work.situation = target.selectedIndex;
  show();
};
addEventListener("pageshow", listExercises);
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("select, input:not([type=range])");
  const isSliding = event.target.matches("[type=range]") && !event.key.startsWith("Page");
  const elsewhere = event.altKey || event.ctrlKey || event.metaKey || isTyping || isSliding;
  if (elsewhere || byId("player").hidden || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});
show();
new ResizeObserver(() => shown.stage.resize()).observe(byId("scroller"));
