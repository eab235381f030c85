// A first taste: choose a model by its accuracy, then see what each one finds.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { hundredCases, legend } from "../kit/icons.js";
import { bar, columns, figure, frame, panel, reading } from "../kit/layout.js";
import { accuracy, recall } from "../maths/metrics.js";
import { metricName, percent } from "../kit/text.js";

const MODELS = {
  1: { tp: 0, fn: 10, fp: 0, tn: 90 },
  2: { tp: 8, fn: 2, fp: 13, tn: 77 },
};

export function draw(view) {
  const { t } = view;
  const { picked } = view.state;
  return frame(
    {
      title: t("Which model would you trust?", "你會相信哪一個模型？"),
      hint: t(
        "An invented example: two models examine the same 100 skin spots, and 10 are melanomas.",
        "虛構的例子：兩個模型檢查同樣的 100 個皮膚斑點，其中 10 個是黑色素瘤。",
      ),
      projects: "hint",
      tools: button(t("Start again", "重新開始"), () => view.set({ picked: null }), {
        disabled: !picked,
      }),
    },
    columns("1fr 1fr", card(view, 1), card(view, 2)),
    h("div", { class: !picked && "ba-unseen" }, legend(view, key(t))),
    reading(verdict(view)),
  );
}

const key = (t) => [
  ["tp", t("melanoma, found", "黑色素瘤，找到了")],
  ["fn", t("melanoma, missed", "黑色素瘤，漏掉了")],
  ["fp", t("false alarm", "誤報")],
  ["tn", t("rightly cleared", "正確排除")],
];

function card(view, number) {
  const { t } = view;
  const { picked } = view.state;
  const counts = MODELS[number];
  const name = t(`Model ${number}`, `模型 ${number}`);
  const action =
    picked === number ? t("✓ Your pick", "✓ 你的選擇") : t(`Pick ${name}`, `選${name}`);
  return panel(
    {
      title: name,
      isChosen: picked === number,
      tool: button(action, () => view.set({ picked: number }), { primary: !picked }),
    },
    h(
      "div.ba-figures",
      figure(
        {
          name: `accuracy-${number}`,
          label: metricName(view, "accuracy"),
          text: percent(view, accuracy(counts), 0),
        },
        bar(accuracy(counts)),
      ),
      figure(
        {
          name: `found-${number}`,
          label: t("Melanomas found", "找到的黑色素瘤"),
          text: picked ? t(`${counts.tp} of 10`, `${counts.tp} / 10`) : "?",
        },
        bar(picked ? recall(counts) : 0, "tp"),
      ),
    ),
    picked ? hundredCases(counts) : h("div.ba-face-down", hundredCases({ tp: 100 })),
  );
}

function verdict({ t, state }) {
  if (!state.picked) {
    return t(
      "Accuracy is all you know so far. Pick the model that you would want to check your own skin.",
      "目前你只知道正確率。如果要檢查的是你自己的皮膚，你會選哪一個？",
    );
  }
  const { tp, fp } = MODELS[2];
  return t(
    `Model 1 answers “not melanoma” every time, so it misses all 10. Model 2 is less accurate, yet it finds ${tp} of them, at the price of ${fp} false alarms.`,
    `模型 1 每次都回答「不是黑色素瘤」，所以 10 個全部漏掉。模型 2 的正確率比較低，卻找到其中 ${tp} 個，代價是 ${fp} 次誤報。`,
  );
}
