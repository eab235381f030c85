// Opens the folds that hide a widget's answer, where they share its page: in JupyterLab and the
// web book. Elsewhere the learner opens them. _practice/folds.py writes them.

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Call it in each draw. With `isLocked`, nothing opens them before the answer does. */
export function followWithFolds(view, name, isAnswered, { isLocked = false } = {}) {
  const apply = () => {
    for (const fold of document.querySelectorAll(`details.answers-${name}`)) {
      const [summary, ...content] = fold.children;
      fold.open = isAnswered;
      summary.style.display = isAnswered ? "none" : "";
      if (!isLocked) continue;
      // A search of the page would open it, and a double click would show JupyterLab's source.
      for (const part of content) part.style.display = isAnswered ? "" : "none";
      summary.onclick = summary.ondblclick = summary.onmousedown = ignore;
    }
  };
  view.memo("folds", [isAnswered], () => {
    // A page draws each widget as it comes to it, before the folds below it are there.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", apply);
    else apply();
  });
}
