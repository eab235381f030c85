// A lesson's "Try this" goals: notices when one is reached, and says what the learner has shown.
import { h } from "./dom.js";

/**
 * `goals` is [{id, ask, reached, shown}, …] in the lesson's order. `reached` is whether the widget
 * meets the goal right now, and `shown` is what that proves. Goals may be met in any order, and
 * stay ticked. A tick is stored under the `id`, which no other goal of that widget may have.
 */
export function goalStrip(view, goals) {
  const { t } = view;
  const findings = notice(view, goals);
  const ticks = goals.map(({ id }) => view.state._reached.includes(id));
  const current = view.local.goal ?? Math.max(ticks.indexOf(false), 0);
  // What a goal showed is told in one language, with that moment's numbers, so it isn't stored.
  const finding = findings[goals[current].id] ?? goals[current].ask;
  const tab = (isDone, index) => {
    const number = index + 1;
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
    h("div.ba-goal-tabs", ticks.map(tab)),
    h(
      "p.ba-goal-text",
      { "aria-live": "polite" },
      ticks[current]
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
  local.findings ??= {};
  view.memo("moves", [], () => watchMoves(view));
  if (local.isDragging || local.isTyping) return local.findings;
  goals.forEach(({ id, reached, shown }, index) => {
    if (!reached) return;
    local.findings[id] = shown;
    if (view.state._reached.includes(id)) return;
    local.goal = index;
    view.set({ _reached: [...view.state._reached, id] });
  });
  return local.findings;
}

// A slider that sweeps past a goal has not reached it, nor has the 1 of a typed 10. So a drag is
// judged where it ends, and a typed number at Enter or when its field is left.
function watchMoves(view) {
  const drag = ({ target }) => {
    if (!target.closest(".ba-range, .ba-draggable")) return;
    view.local.isDragging = true;
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, () => view.setLocal({ isDragging: false }), { once: true });
    }
  };
  const finishTyping = () => view.local.isTyping && view.setLocal({ isTyping: false });
  const type = ({ target, key }) => {
    if (["Enter", "ArrowUp", "ArrowDown"].includes(key)) finishTyping();
    else if (target.matches(".ba-number")) view.local.isTyping = true;
  };
  view.root.addEventListener("pointerdown", drag, { capture: true });
  view.root.addEventListener("keydown", type, { capture: true });
  view.root.addEventListener("focusout", finishTyping);
}
