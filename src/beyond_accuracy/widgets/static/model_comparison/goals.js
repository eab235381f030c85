// Lesson 13's goals for ModelComparison.
import { goalStrip } from "../kit/goals.js";
import { metricTitle } from "../kit/metric_picker.js";

export function comparisonGoals(view, models, gap) {
  const { t } = view;
  const { first, second } = view.state;
  const leader = models.reduce((best, model) => (model.mean > best.mean ? model : best)).name;
  const opening = view.memo("opening", [], () => ({ leader, first, second }));
  const metric = metricTitle(view);
  return goalStrip(view, [
    {
      id: "another-leader",
      ask: t("Find a metric that puts another model first.", "找一個指標，讓第一名換人。"),
      reached: leader !== opening.leader,
      shown: t(
        `${metric} puts ${leader} first. The metric picks the winner, so name it before you look.`,
        `改看「${metric}」，第一名就變成「${leader}」。指標決定贏家，所以要先講好再看結果。`,
      ),
    },
    {
      id: "clear-loss",
      ask: t(
        `Find a metric on which ${opening.first} clearly loses to ${opening.second}.`,
        `找一個指標，讓「${opening.first}」明顯輸給「${opening.second}」。`,
      ),
      reached: first === opening.first && second === opening.second && gap.high < 0,
      shown: t(
        `${metric}: the whole interval is below 0. The same remedy wins on one metric and loses on another.`,
        `${metric}：整個區間都小於 0。同一種方法，在一個指標上贏，在另一個指標上輸。`,
      ),
    },
  ]);
}
