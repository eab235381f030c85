// A lesson's "Try this" goals: notices when one is reached, and says what the learner has shown.
import { h } from "./dom.js";

/**
 * `goals` is [{ask, reached, shown}, …] in the lesson's order, with null for a challenge that has
 * no goal, so that the numbers agree. `reached` is whether the widget meets the goal right now,
 * and `shown` is what that proves. Goals may be met in any order, and stay ticked.
 */
export function goalStrip(view, goals) {
  const { t } = view;
  const findings = notice(view, goals);
  const firstOpen = goals.findIndex((goal, index) => goal && !findings.has(index));
  const current = view.local.goal ?? Math.max(firstOpen, goals.findIndex(Boolean));
  // The web book remembers that a goal was reached, and not what it showed.
  const finding = findings.get(current) ?? goals[current].ask;
  const tab = (index) => {
    const [number, isDone] = [index + 1, findings.has(index)];
    return h(
      "button.ba-goal",
      {
        type: "button",
        class: isDone && "ba-reached",
        "aria-pressed": index === current,
        "aria-label": isDone
          ? t(`Goal ${number}, reached`, `目標 ${number}，已達成`)
          : t(`Goal ${number}`, `目標 ${number}`),
        onclick: () => view.setLocal({ goal: index }),
      },
      isDone && "✓",
      number,
    );
  };
  return h(
    "div.ba-goals",
    { role: "group", "aria-label": t("Try this", "試試看") },
    h(
      "div.ba-goal-tabs",
      goals.map((goal, index) => goal && tab(index)),
    ),
    h(
      "p.ba-goal-text",
      { "aria-live": "polite" },
      findings.has(current)
        ? [h("b.ba-reached", t("You did it. ", "做到了！")), finding]
        : [h("b", t("Try this: ", "試試看：")), goals[current].ask],
    ),
  );
}

/** For a goal of several steps: whether all that is `needed` has been in `now`, at some time. */
export function haveSeen({ local }, now, needed) {
  local.seen = new Set([...(local.seen ?? []), ...now]);
  return needed.every((step) => local.seen.has(step));
}

/** What each reached goal showed when it was last met. One that is newly met comes to the front. */
function notice(view, goals) {
  const { local } = view;
  local.findings ??= new Map();
  view.memo("drags", [], () => watchDrags(view));
  if (local.isDragging) return local.findings;
  goals.forEach((goal, index) => {
    if (!goal?.reached) return;
    if (!local.findings.has(index)) local.goal = index;
    local.findings.set(index, goal.shown);
  });
  return local.findings;
}

// A slider that only sweeps past a goal has not reached it, so a drag is judged where it ends.
function watchDrags(view) {
  const start = ({ target }) => {
    if (!target.closest(".ba-range, .ba-draggable")) return;
    view.local.isDragging = true;
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, () => view.setLocal({ isDragging: false }), { once: true });
    }
  };
  view.root.addEventListener("pointerdown", start, { capture: true });
}
