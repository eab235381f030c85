// ThresholdExplorer's two small forms: cases to count, and curves that grow a point at a time.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { fraction, term } from "../kit/formula.js";
import { legend } from "../kit/icons.js";
import { frame, score } from "../kit/layout.js";
import { thresholdSlider } from "../kit/score_axis.js";
import { chartWidth } from "../kit/sizing.js";
import { count, metricName } from "../kit/text.js";
import { countsAtCut, thresholdOfCut } from "../maths/curves.js";
import { ratio } from "../maths/metrics.js";
import { thresholdGoals } from "./goals.js";
import { precisionRecallChart, rocChart, scoreStrip } from "./threshold_charts.js";

export function firstSteps(view, sweep, line) {
  const { t } = view;
  const { cut, threshold } = line;
  const width = chartWidth(view);
  const hasCurves = view.state.show === "curves";
  const counts = countsAtCut(sweep, cut);
  const rate = (name, label, part, rest) => workedRate(view, counts, { name, label, part, rest });
  const title = hasCurves
    ? t("One threshold, one point", "一個門檻，一個點")
    : t("Right of the line, the alarm goes off", "線的右邊，都判為陽性");
  return frame(
    { title, tools: hasCurves ? stepButtons(view, sweep, cut) : legend(view) },
    !hasCurves && thresholdSlider(view, threshold, 0.05),
    scoreStrip(view, sweep, line, width),
    h(
      "div.ba-threshold-rates",
      { role: "status" },
      rate("precision", metricName(view, "precision"), "tp", "fp"),
      rate(
        "recall",
        hasCurves ? t("Recall = TPR", "召回率＝真陽性率") : metricName(view, "recall"),
        "tp",
        "fn",
      ),
      hasCurves && rate("fpr", t("FPR", "偽陽性率"), "fp", "tn"),
    ),
    hasCurves &&
      h(
        "div.ba-threshold-curves",
        [precisionRecallChart, rocChart].map((chart) =>
          chart(view, sweep, cut, view.isProjected ? 225 : Math.min(330, width / 2)),
        ),
      ),
    view.state.goals && thresholdGoals(view, sweep, cut),
  );
}

function stepButtons(view, sweep, cut) {
  const { t } = view;
  const step = (text, to, options) =>
    button(text, () => view.set({ threshold: thresholdOfCut(sweep, to) }), {
      ...options,
      repeats: true,
    });
  return [
    step(t("← Flag one more", "← 多判一個陽性"), cut - 1, { primary: true, disabled: cut === 0 }),
    step(t("One fewer →", "少判一個 →"), cut + 1, { disabled: cut === sweep.scores.length }),
  ];
}

function workedRate(view, counts, { name, label, part, rest }) {
  const shown = (outcome) => term(outcome, count(counts[outcome]));
  return h(
    "div",
    score(view, { name, label, value: ratio(counts[part], counts[part] + counts[rest]) }),
    fraction(view, shown(part), [shown(part), " + ", shown(rest)]),
  );
}
