// A multiple-choice question in which every option explains itself, for the quiz and the drill.
import { h } from "./dom.js";
import { spoken } from "./layout.js";

/** Text in which `backticks` mark code. */
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code.ba-code", part) : part));

export const isSolved = ({ options }, picks) => picks.some((pick) => options[pick]?.right);

/** A wrong pick explains only itself, so the learner can try again. The right one opens all. */
export function question(view, { text, options }, picks, onPicks) {
  const solved = isSolved({ options }, picks);
  const pick = (index) => !solved && !picks.includes(index) && onPicks([...picks, index]);
  const last = options[picks.at(-1)];
  return h(
    "div.ba-stack",
    h("p.ba-question", withCode(text)),
    h(
      "div.ba-options",
      { role: "group", "aria-label": text.replaceAll("`", "") },
      options.map((each, index) =>
        option(view, each, index, { isPicked: picks.includes(index), solved, pick }),
      ),
    ),
    h("p.ba-spoken", { role: "status" }, last && `${verdict(view, last)} ${last.why}`),
  );
}

const verdict = ({ t }, { right }) => (right ? t("Right.", "答對了。") : t("Not this one.", "不是這個。"));

function option(view, each, index, { isPicked, solved, pick }) {
  const isOpen = isPicked || solved;
  const mark = each.right ? "✓" : "✗";
  return h(
    "button.ba-option",
    {
      type: "button",
      class: isPicked && (each.right ? "ba-right" : "ba-wrong"),
      "aria-disabled": isOpen || null,
      onclick: () => pick(index),
      onkeydown: moveFocus,
    },
    h("span.ba-badge", { "aria-hidden": true }, isPicked ? mark : "ABCDEFGH"[index]),
    h("span.ba-option-text", withCode(each.text)),
    isOpen &&
      h(
        "span.ba-option-why",
        isPicked ? h("b", verdict(view, each), view.t(" ", "")) : spoken(verdict(view, each)),
        withCode(each.why),
      ),
  );
}

function moveFocus(event) {
  const { previousElementSibling: ArrowUp, nextElementSibling: ArrowDown } = event.currentTarget;
  const neighbours = { ArrowUp, ArrowDown };
  if (!Object.hasOwn(neighbours, event.key)) return;
  event.preventDefault();
  neighbours[event.key]?.focus();
}
