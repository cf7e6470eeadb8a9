// What a student has done on this page. The browser keeps it, if it may.

const STORE = `gtlogic ${document.body.dataset.id}`;

function storedWork() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? {};
  } catch {
    return {};
  }
}

const work = { situation: 0, exercises: {}, ...storedWork() };

// The entries, the cuts and the step of one exercise, and whether it is solved.
function exercise(situation) {
  return (work.exercises[situation] ??= { values: {}, cuts: [], solved: false });
}

function keepWork() {
  try {
    localStorage.setItem(STORE, JSON.stringify(work));
  } catch {
    // A private window may refuse. The work then lasts as long as the page.
  }
}
