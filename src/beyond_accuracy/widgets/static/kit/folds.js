// Opens the folds that hide a widget's answer, where they share its page: in JupyterLab and the
// web book. Elsewhere the learner opens them. _practice/folds.py writes them.

/** Call it in each draw. With `isLocked`, a click does not open them before the answer does. */
export function followWithFolds(view, name, isAnswered, { isLocked = false } = {}) {
  const apply = () => {
    for (const fold of document.querySelectorAll(`details.answers-${name}`)) {
      const summary = fold.firstElementChild;
      fold.open = isAnswered;
      summary.style.display = isAnswered ? "none" : "";
      summary.onclick = isLocked ? (event) => event.preventDefault() : null;
    }
  };
  view.memo("folds", [isAnswered], () => {
    // A page draws each widget as it comes to it, before the folds below it are there.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", apply);
    else apply();
  });
}
