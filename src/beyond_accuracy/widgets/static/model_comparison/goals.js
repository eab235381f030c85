// Lesson 13's goals for ModelComparison.
import { goalStrip } from "../kit/goals.js";
import { metricTitle } from "../kit/metric_picker.js";

const leaderOf = (models) =>
  models.reduce((best, model) => (model.mean > best.mean ? model : best)).name;

export function comparisonGoals(view, models, gap, openingModels) {
  const { t } = view;
  const { first, second, _opening: opening } = view.state;
  const leader = leaderOf(models);
  const [loser, winner] = gap.mean < 0 ? [first, second] : [second, first];
  const metric = metricTitle(view);
  return goalStrip(view, [
    {
      id: "another-leader",
      ask: t("Find a metric that puts another model first.", "找一個指標，讓第一名換人。"),
      reached: leader !== leaderOf(openingModels),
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
      reached: loser === opening.first && winner === opening.second && gap.low * gap.high > 0,
      shown: t(
        `${metric}: the whole interval is on one side of 0. The same remedy wins on one metric and loses on another.`,
        `${metric}：整個區間都在 0 的同一側。同一種方法，在一個指標上贏，在另一個指標上輸。`,
      ),
    },
  ]);
}
