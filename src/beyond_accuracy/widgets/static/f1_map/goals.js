// The goals of lesson 06.
import { goalStrip } from "../kit/goals.js";

export function f1Goals(view) {
  const { t } = view;
  const { precision, recall, beta } = view.state;
  const [p, r] = [precision, recall].map((share) => Math.round(1000 * share) / 10);
  return goalStrip(view, [
    {
      id: "equal-the-mean",
      ask: t("Make F1 equal the plain mean.", "讓 F1 等於算術平均。"),
      reached: beta === 1 && p === r && p > 0,
      shown: t(
        "They agree only where precision equals recall. Everywhere else F1 is lower.",
        "只有精確率等於召回率時，兩者才相等；其他位置的 F1 都比較低。",
      ),
    },
    {
      id: "recall-at-ten",
      ask: t(
        "Hold recall at 10%, and push F1 as high as it will go.",
        "把召回率固定在 10%，讓 F1 越高越好。",
      ),
      reached: beta === 1 && p === 100 && r === 10,
      shown: t(
        "Even perfect precision gives only 18.2%. F1 stays under twice the lower number.",
        "精確率滿分也只有 18.2%。F1 不會超過較低那個數字的兩倍。",
      ),
    },
    {
      id: "spend-ten-points",
      ask: t(
        "From precision 90% and recall 30%, add ten points where they help F1 most.",
        "從精確率 90%、召回率 30% 出發，把 10 個百分點加在對 F1 最有幫助的地方。",
      ),
      reached: beta === 1 && p === 90 && r === 40,
      shown: t(
        "F1 rises from 45% to 55.4%. Spent on precision, the ten points would give only 46.2%.",
        "F1 從 45% 升到 55.4%；同樣的 10 個百分點加在精確率，只會到 46.2%。",
      ),
    },
  ]);
}
