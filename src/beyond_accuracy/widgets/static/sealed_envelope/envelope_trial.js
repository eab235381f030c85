// What one model at one threshold does on one set of images, and what that says of the target.

import { h } from "../kit/dom.js";
import { count, percent } from "../kit/text.js";
import { countsAtCut, cutAt, sweepScores, wilsonInterval } from "../maths/curves.js";
import { precision, recall, specificity, total } from "../maths/metrics.js";
import { unpackTally } from "../maths/packed.js";

export const TARGET = 0.9;

/** `part` is "validation" or "external". Nothing of the outside set is unpacked until it is asked for. */
export const sweepOf = (view, model, part) =>
  view.memo(`${part} ${model}`, [view.state._models], () =>
    sweepScores(unpackTally(view.state._models[model][part])),
  );

/** A choice is {model: its place among the models, threshold}. */
export function trial(view, { model, threshold }, part) {
  const sweep = sweepOf(view, model, part);
  const counts = countsAtCut(sweep, cutAt(sweep, threshold));
  const { tp, fp, fn } = counts;
  return {
    counts,
    images: total(counts),
    melanomas: tp + fn,
    recall: recall(counts),
    interval: wilsonInterval(tp, tp + fn),
    specificity: specificity(counts),
    precision: precision(counts),
    flagged: (tp + fp) / total(counts),
  };
}

export const currentChoice = ({ state }) => ({
  model: state._models.findIndex(({ name }) => name === state.model),
  threshold: state.threshold,
});

export function choiceInWords({ t, state }, { model, threshold }) {
  const { name } = state._models[model];
  return t(`${name}, threshold ${threshold}`, `${name}，門檻 ${threshold}`);
}

export function foundInWords(view, { counts, melanomas, recall, interval }) {
  const [found, all, share] = [count(counts.tp), count(melanomas), percent(view, recall)];
  const [low, high] = interval.map((end) => percent(view, end));
  return view.t(
    `It found ${found} of ${all} melanomas: ${share}, with a 95% interval of ${low} to ${high}. `,
    `${all} 張黑色素瘤找到 ${found} 張，召回率 ${share}，95% 信賴區間是 ${low} 到 ${high}。`,
  );
}

export function triesInWords({ t, state }) {
  const later = state.attempts.length - 1;
  return t(
    `This is the first choice that was opened. Later tries, which are not fair tests: ${later}.`,
    `這是第一次拆封時的選擇。之後又試了 ${later} 次，那些都不算公平的測試。`,
  );
}

/** A choice on both sets, as the widget and the saved verdict show it. */
export function comparison(view, choice) {
  const { t } = view;
  const parts = { validation: t("Validation", "驗證集"), external: t("Outside", "外部測試集") };
  const cell = (part, name) =>
    h("td", { "data-value": `${part}-${name}` }, percent(view, trial(view, choice, part)[name]));
  return h(
    "table.ba-both-sets",
    h(
      "thead",
      h(
        "tr",
        h("td"),
        Object.values(parts).map((label) => h("th", { scope: "col" }, label)),
      ),
    ),
    h(
      "tbody",
      Object.entries(figureNames(view)).map(([name, label]) =>
        h(
          "tr",
          h("th", { scope: "row" }, label),
          Object.keys(parts).map((part) => cell(part, name)),
        ),
      ),
    ),
  );
}

export const figureNames = ({ t }) => ({
  recall: t("Recall", "召回率"),
  flagged: t("Images flagged", "判為陽性的影像"),
  precision: t("Precision", "精確率"),
  specificity: t("Specificity", "特異度"),
});

export const source = ({ t }) =>
  t(
    "Outside set: ISIC 2018, Task 3 (Codella et al., 2019; CC BY-NC 4.0), reduced from a third party's copy that was not checked against the publisher's.",
    "外部測試集：ISIC 2018 Task 3（Codella 等人，2019；CC BY-NC 4.0），由第三方的副本縮小而來，未與原始發布的版本核對。",
  );
