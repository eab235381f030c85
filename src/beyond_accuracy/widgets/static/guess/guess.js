// A question that takes one answer, and only then shows it beside the truth.
import { button, slider } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { followWithFolds } from "../kit/folds.js";
import { frame, note, spoken } from "../kit/layout.js";
import { withCode } from "../kit/question.js";
import { count } from "../kit/text.js";

const CLOSE = 0.05; // of the scale's length

export function draw(view) {
  const { t, state } = view;
  const { lesson, text, options } = state.question;
  const title = lesson
    ? t(`A quick question from lesson ${lesson}`, `先複習一題：第 ${lesson} 課`)
    : t("Guess first", "先猜猜看");
  const isAnswered = state.answer !== null;
  followWithFolds(view, state.name, isAnswered);
  return frame(
    {
      title,
      tools: isAnswered && button(t("Clear my answer", "清除答案"), () => commit(view, null)),
    },
    h("p.ba-question", withCode(text)),
    options ? choices(view) : isAnswered ? numberLine(view) : scaleToSet(view),
    // Always there, since a screen reader only announces changes to what it already knows.
    h(
      "div.ba-guess-gap",
      { role: "status" },
      isAnswered && (options ? choiceGap(view) : numberGap(view)),
    ),
  );
}

/** The control that was used disappears, so the focus goes to one that is left. */
function commit(view, answer) {
  view.set({ answer });
  if (!view.root.contains(view.root.getRootNode().activeElement)) {
    view.root.querySelector(".ba-option, .ba-range, .ba-guess-line")?.focus();
  }
}

function choices(view) {
  const { t, state } = view;
  const isAnswered = state.answer !== null;
  const choice = ({ text, right, why }, index) => {
    const isMine = index === state.answer;
    const isMarked = isAnswered && (isMine || right);
    const mark = right ? "✓" : "✗";
    const caption = isMine ? t("Your answer", "你的答案") : t("The answer", "正確答案");
    return h(
      "button.ba-option",
      {
        type: "button",
        class: isMarked && (right ? "ba-right" : "ba-wrong"),
        "aria-disabled": isAnswered || null,
        onclick: !isAnswered && (() => commit(view, index)),
      },
      h("span.ba-badge", { "aria-hidden": true }, isMarked ? mark : "ABCDEFGH"[index]),
      h("span.ba-option-text", withCode(text), isMarked && h("span.ba-guess-tag", caption)),
      isMarked && h("span.ba-option-why", withCode(why)),
    );
  };
  return h("div.ba-options", state.question.options.map(choice));
}

function choiceGap({ t, state: { question, answer } }) {
  const { right, why } = question.options[answer];
  return spoken(`${right ? t("Right.", "答對了。") : t("Not so.", "其實不是。")} ${why}`);
}

function scaleToSet(view) {
  const { t, state, local } = view;
  const { low, high, step, unit } = state.question.scale;
  const value = local.value ?? low + step * Math.round((high - low) / step / 2);
  return h(
    "div.ba-stack",
    slider(view, {
      ...{ label: t("Your guess", "你的猜測"), value, min: low, max: high, step, unit },
      onChange: (value) => view.setLocal({ value }),
    }),
    ends(state.question.scale),
    h(
      "div.ba-foot",
      note(t("Nothing is marked. A wrong guess teaches the most.", "不計分。猜錯了，印象才深。")),
      button(t("Lock in my guess", "確定，看答案"), () => commit(view, value), { primary: true }),
    ),
  );
}

const amount = (value, { unit }) => `${count(value)}${unit}`;

const ends = (scale) =>
  h(
    "div.ba-guess-ends",
    { "aria-hidden": true },
    [scale.low, scale.high].map((end) => h("span", amount(end, scale))),
  );

function numberLine({ t, state: { question, answer } }) {
  const { scale, truth } = question;
  const [mine, real] = [answer, truth].map(
    (value) => (value - scale.low) / (scale.high - scale.low),
  );
  const pin = (kind, at, label, value) =>
    h(
      `span.ba-guess-pin.ba-guess-${kind}`,
      { style: { "--at": at } },
      h("span", label, " ", h("b", { "data-value": kind }, amount(value, scale))),
    );
  return h(
    "div.ba-guess-line",
    { tabindex: -1, style: { "--from": Math.min(mine, real), "--to": Math.max(mine, real) } },
    pin("mine", mine, t("You", "你猜"), answer),
    pin("truth", real, t("Truth", "實際"), truth),
  );
}

function numberGap({ t, state: { question, answer } }) {
  const { scale, truth, why } = question;
  const off = Math.abs(answer - truth);
  if (off < scale.step / 2) return gap(t("Spot on. ", "猜中了。"), why);
  const by = count(off);
  const [english, chinese] =
    scale.unit === "%"
      ? [`${by} ${off === 1 ? "point" : "points"}`, `${by} 個百分點`]
      : [amount(off, scale), amount(off, scale)];
  const side =
    answer > truth
      ? t(`${english} too high. `, `猜高了 ${chinese}。`)
      : t(`${english} too low. `, `猜低了 ${chinese}。`);
  const isClose = off <= CLOSE * (scale.high - scale.low);
  return gap((isClose ? t("Close: ", "很接近，只") : "") + side, why);
}

const gap = (opening, why) => h("p.ba-reading", h("b", opening), withCode(why));
