// 100 images of two classes: accuracy beside how much of the rare class a model finds.
import { choice, slider } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { hundredCases, legend } from "../kit/icons.js";
import { bar, columns, figure, frame, note, reading, stack } from "../kit/layout.js";
import { lazyGoals } from "./goals.js";
import { accuracy, recall } from "../maths/metrics.js";
import { metricName, percent } from "../kit/text.js";

// How many of class B (tp) and of class A (tn) each model gets right.
const RIGHT_ANSWERS = {
  lazy: (a) => ({ tp: 0, tn: a }),
  coin: (a, b) => ({ tp: Math.floor(b / 2), tn: Math.ceil(a / 2) }),
  decent: (a, b) => ({ tp: Math.round(0.8 * b), tn: Math.round(0.9 * a) }),
};

export function draw(view) {
  const { t } = view;
  const { rare, model } = view.state;
  const { tp, tn } = RIGHT_ANSWERS[model](100 - rare, rare);
  const counts = { tp, fn: rare - tp, fp: 100 - rare - tn, tn };
  return frame(
    {
      title: t("How far does laziness get you?", "偷懶可以拿幾分？"),
      hint: t(
        `An invented test set: ${100 - rare} images of class A (squares) and ${rare} of class B (circles).`,
        `虛構的測試集：A 類 ${100 - rare} 張（方形），B 類 ${rare} 張（圓形）。`,
      ),
      projects: "hint",
      tools: modelChoice(view),
    },
    columns(
      "2.2fr 1fr",
      stack(rareSlider(view), hundredCases(counts), legend(view, key(t, counts))),
      scores(view, counts),
    ),
    reading(sentence(view, counts)),
    view.state.goals && lazyGoals(view, counts),
  );
}

const modelChoice = ({ t, state, set }) =>
  choice({
    label: t("Model", "模型"),
    showLabel: true,
    options: [
      ["lazy", t("Lazy", "偷懶")],
      ["coin", t("Coin", "擲硬幣")],
      ["decent", t("Decent", "還不錯")],
    ],
    value: state.model,
    onChange: (model) => set({ model }),
  });

const rareSlider = (view) =>
  slider(view, {
    label: view.t("Images of class B", "B 類的張數"),
    value: view.state.rare,
    min: 1,
    max: 50,
    onChange: (rare) => view.set({ rare }),
  });

const key = (t, { tp, fn, fp, tn }) => [
  ["tp", t(`B found: ${tp}`, `找到的 B：${tp}`)],
  ["fn", t(`B missed: ${fn}`, `漏掉的 B：${fn}`)],
  ["fp", t(`A called B: ${fp}`, `A 被判為 B：${fp}`)],
  ["tn", t(`A called A: ${tn}`, `A 被判為 A：${tn}`)],
];

function scores(view, counts) {
  const { t } = view;
  const { tp, tn } = counts;
  const { rare } = view.state;
  return h(
    "div.ba-figures.ba-headline",
    figure(
      {
        name: "accuracy",
        label: metricName(view, "accuracy"),
        text: percent(view, accuracy(counts), 0),
      },
      bar(accuracy(counts)),
      note(t(`${tp + tn} of 100 right`, `100 張答對 ${tp + tn} 張`)),
    ),
    figure(
      { name: "found", label: t("B found", "找到的 B"), text: percent(view, recall(counts), 0) },
      bar(recall(counts), "tp"),
      note(t(`${tp} of ${rare} found`, `${rare} 張找到 ${tp} 張`)),
    ),
  );
}

const sentence = ({ t, state }, { tp, tn }) =>
  ({
    lazy: t(
      `The lazy model answers A without looking. It gets ${tn} of 100 right and finds no B at all.`,
      `偷懶的模型看都不看就回答 A。100 張答對 ${tn} 張，卻連一張 B 也沒找到。`,
    ),
    coin: t(
      `The coin gets about half of each class right: ${tp + tn} of 100 in all, and ${tp} of ${state.rare} in class B.`,
      `擲硬幣在每一類都大約猜對一半：100 張答對 ${tp + tn} 張，${state.rare} 張 B 找到 ${tp} 張。`,
    ),
    decent: t(
      `The decent model gets about 90% of A and 80% of B right: ${tp + tn} of 100, where the lazy model gets ${100 - state.rare}.`,
      `還不錯的模型大約答對 90% 的 A 和 80% 的 B：100 張答對 ${tp + tn} 張，而偷懶的模型答對 ${100 - state.rare} 張。`,
    ),
  })[state.model];
