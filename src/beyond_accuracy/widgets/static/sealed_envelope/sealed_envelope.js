// Choose on validation data, commit, open the outside test set, and write the verdict.
import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { followWithFolds } from "../kit/folds.js";
import { columns, frame, note, reading, stack } from "../kit/layout.js";
import { countsMatrix } from "../kit/outcome_matrix.js";
import { count, percent } from "../kit/text.js";
import { choosing } from "./envelope_choice.js";
import {
  choiceInWords,
  comparison,
  currentChoice,
  foundInWords,
  source,
  TARGET,
  trial,
} from "./envelope_trial.js";
import { verdictForm } from "./verdict_page.js";

export function draw(view) {
  const { t, state, local } = view;
  const isOpened = state.attempts.length > 0;
  followWithFolds(view, "envelope", isOpened, { isLocked: true });
  const steps = [
    ["choose", t("1 Choose", "1 選擇")],
    ["open", t("2 Open", "2 拆封")],
    ...(isOpened ? [["write", t("3 Write", "3 寫結論")]] : []),
  ];
  const start = isOpened ? "open" : "choose";
  const step = steps.some(([name]) => name === local.step) ? local.step : start;
  return frame(
    {
      title: t("The sealed envelope", "密封的信封"),
      tools: choice({
        label: t("Step", "步驟"),
        options: steps,
        value: step,
        onChange: (step) => view.setLocal({ step }),
      }),
    },
    h(
      "div.ba-envelope-step",
      { key: step, tabindex: -1 },
      { choose: firstStep, open: secondStep, write: verdictForm }[step](view),
    ),
  );
}

/** The button that was pressed disappears, so the focus goes to the step. */
function goTo(view, step) {
  view.setLocal({ step });
  view.root.querySelector(".ba-envelope-step").focus();
}

const foot = (...parts) => h("div.ba-foot", parts);

function firstStep(view) {
  const { t, state } = view;
  if (!view.local.hasChosen) resume(view);
  view.local.hasChosen = true;
  return [
    choosing(view),
    foot(
      state.attempts.length
        ? unfair(view)
        : note(
            t("Grey lines are the other models. Lower is better.", "灰線是其他模型，越低越好。"),
          ),
      button(t("To the envelope", "選好了，去拆信封"), () => goTo(view, "open"), { primary: true }),
    ),
  ];
}

/** Someone who comes back finds the controls at the choice that they last opened. */
function resume(view) {
  const { attempts, _models: models } = view.state;
  const last = attempts.at(-1);
  if (last) view.set({ model: models[last.model].name, threshold: last.threshold });
}

function secondStep(view) {
  const { model, threshold } = currentChoice(view);
  const { attempts } = view.state;
  // Someone who comes back sees their fair result, wherever the controls stand.
  if (attempts.length && !view.local.hasChosen) return result(view, 0);
  const opened = attempts.findIndex((each) => each.model === model && each.threshold === threshold);
  return opened < 0 ? sealed(view) : result(view, opened);
}

function sealed(view) {
  const { t, state } = view;
  const chosen = currentChoice(view);
  const { recall, flagged } = trial(view, chosen, "validation");
  const [found, share] = [recall, flagged].map((value) => percent(view, value));
  const open = ({ detail: clicks }) => {
    if (clicks > 1) return; // The second half of a double click on the button that led here.
    view.set({ attempts: [...state.attempts, chosen] });
    goTo(view, "open");
  };
  return [
    h(
      "div.ba-sealed",
      h(
        "svg.ba-envelope",
        { viewBox: "0 0 300 190", "aria-hidden": true },
        h("rect", { x: 2, y: 2, width: 296, height: 186, rx: 10 }),
        h("path", { d: "M5 185L116 88M295 185L184 88M5 5L150 114L295 5" }),
        state.attempts.length === 0 && h("circle", { cx: 150, cy: 110, r: 22 }),
      ),
      stack(
        h("p.ba-label", t("Your choice", "你的選擇")),
        h("p.ba-panel-title", choiceInWords(view, chosen)),
        h(
          "p",
          t(
            `On validation, its recall is ${found} and it flags ${share} of the images. `,
            `在驗證集上，召回率是 ${found}，有 ${share} 的影像被判為陽性。`,
          ),
          recall < TARGET &&
            h("b", t("That is already short of 90%.", "這樣連在驗證集上都不到 90%。")),
        ),
        h(
          "div.ba-row",
          button(t("Commit and open", "確定，拆開信封"), open, { primary: true }),
          button(t("Go back", "回去再想想"), () => goTo(view, "choose")),
        ),
      ),
    ),
    state.attempts.length
      ? unfair(view)
      : note(t("Only the first opening is a fair test.", "只有第一次拆封，才是公平的測試。")),
  ];
}

function unfair(view) {
  const { t, state } = view;
  const [first] = state.attempts;
  const [words, recall] = [
    choiceInWords(view, first),
    percent(view, trial(view, first, "external").recall),
  ];
  return h(
    "p.ba-unfair.ba-wrong",
    h("b", t("No longer a fair test. ", "這已經不是公平的測試。")),
    t(
      `You have seen the outside set. Report your first choice (${words}): recall ${recall}.`,
      `你看過外部測試集了，該報告的是第一次的選擇（${words}）：召回率 ${recall}。`,
    ),
  );
}

function result(view, index) {
  const { t, state } = view;
  const chosen = state.attempts[index];
  const outside = trial(view, chosen, "external");
  return [
    columns(
      "1fr 1fr",
      stack(h("p.ba-panel-title", choiceInWords(view, chosen)), comparison(view, chosen)),
      countsMatrix(view, outside.counts),
    ),
    reading(foundInWords(view, outside), h("b", judgement(view, outside))),
    foot(
      index > 0
        ? unfair(view)
        : note(
            t(
              `Your first opening: a fair test, on ${count(outside.images)} outside images.`,
              `第一次拆封：這是用 ${count(outside.images)} 張外部影像做的公平測試。`,
            ),
          ),
      button(t("Write your verdict", "寫下你的結論"), () => goTo(view, "write"), { primary: true }),
    ),
    h("p.ba-note.ba-credit", source(view)),
  ];
}

function judgement({ t }, { interval: [low, high] }) {
  if (low >= TARGET) return t("The whole interval is above 90%.", "整個區間都高於 90%。");
  if (high < TARGET) return t("The whole interval is below 90%.", "整個區間都低於 90%。");
  return t(
    "That includes 90%, so the target is neither shown nor ruled out.",
    "區間涵蓋 90%，所以既不能證明達標，也不能斷定沒達標。",
  );
}
