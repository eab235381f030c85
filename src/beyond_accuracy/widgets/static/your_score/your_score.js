// One metric of the learner's dozen calls from lesson 02, beside the CNN's.
import { button, numberField } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { formula, metricBar, term } from "../kit/formula.js";
import { columns, frame, note, panel, reading, score } from "../kit/layout.js";
import { metricName } from "../kit/text.js";
import { accuracy, f1, precision, recall, total } from "../maths/metrics.js";

const METRICS = { accuracy, precision, recall, f1 };

export function draw(view) {
  const { t, state } = view;
  const yours = state._calls.length ? countsOf(state) : state._typed;
  const you = t("You", "你");
  return frame(
    { title: t("On the 12 photographs of lesson 02", "回到第 02 課的 12 張照片") },
    columns(
      "1fr 1fr",
      state._calls.length
        ? panel({ title: you }, worked(view, "yours", yours))
        : panel(
            { title: you, tool: state._typed && fields(view) },
            yours ? worked(view, "yours", yours) : invitation(view),
          ),
      panel({ title: "CNN" }, worked(view, "cnn", state._cnn)),
    ),
    yours && reading(meaning(view, yours), comparison(view, yours)),
  );
}

function countsOf({ _calls: calls, _truth: truth }) {
  const count = (call, is) => calls.filter((each, i) => each === call && truth[i] === is).length;
  const [tp, fp] = [count(true, true), count(true, false)];
  return { tp, fp, fn: count(false, true), tn: count(false, false) };
}

function worked(view, name, counts) {
  const { metric } = view.state;
  return [
    h(
      "div.ba-worked",
      score(view, { name, label: metricName(view, metric), value: METRICS[metric](counts) }),
      formula(view, metric, counts),
    ),
    metricBar(metric, counts),
  ];
}

const invitation = (view) => [
  note(
    view.t(
      "No score of yours is stored here, and the lesson needs none. If you noted your counts, you can type them in.",
      "這裡沒有你的成績紀錄，不影響這一課。如果你當時有記下來，可以自己填入。",
    ),
  ),
  h(
    "div.ba-row",
    button(view.t("Type my counts", "填入我的成績"), () => {
      retype(view, { tp: 0, fp: 0 });
      view.root.querySelector(".ba-number").select();
    }),
  ),
];

/** Two counts are enough, since the dozen's melanomas are known. */
const mostOf = ({ state: { _cnn: cnn } }) => ({ tp: cnn.tp + cnn.fn, fp: cnn.fp + cnn.tn });

function retype(view, changes) {
  const [{ tp, fp }, most] = [{ ...view.state._typed, ...changes }, mostOf(view)];
  view.set({ _typed: { tp, fp, fn: most.tp - tp, tn: most.fp - fp } });
}

const fields = (view) =>
  h(
    "div.ba-row",
    Object.entries(mostOf(view)).map(([outcome, max]) => [
      term(outcome),
      numberField(view, {
        label: outcome.toUpperCase(),
        value: view.state._typed[outcome],
        max,
        onChange: (value) => retype(view, { [outcome]: value }),
      }),
    ]),
  );

function meaning({ t, state }, counts) {
  const { tp, fp, fn, tn } = counts;
  return {
    accuracy: t(
      `You were right about ${tp + tn} of ${total(counts)}. Never saying melanoma would get ${fp + tn}. `,
      `${total(counts)} 張你答對 ${tp + tn} 張；一律回答「不是」也能答對 ${fp + tn} 張。`,
    ),
    precision:
      tp + fp === 0
        ? t(
            "You never said melanoma, so your precision is 0 ÷ 0: undefined. ",
            "你一次也沒說是黑色素瘤，所以精確率是 0 ÷ 0，未定義。",
          )
        : t(
            `You called ${tp + fp} melanoma, and were right about ${tp}. `,
            `你說是黑色素瘤的有 ${tp + fp} 張，其中 ${tp} 張真的是。`,
          ),
    recall: t(
      `Of ${tp + fn} melanomas you found ${tp} and missed ${fn}. `,
      `${tp + fn} 個黑色素瘤，你找到 ${tp} 個，漏掉 ${fn} 個。`,
    ),
    f1: t(
      `Your F1 uses TP, FP and FN. Your TN of ${tn} plays no part. `,
      `你的 F1 只用到 TP、FP 和 FN，那 ${tn} 個 TN 完全不影響它。`,
    ),
  }[state.metric];
}

function comparison({ t, state }, yours) {
  const lead = METRICS[state.metric](yours) - METRICS[state.metric](state._cnn);
  if (Number.isNaN(lead)) return "";
  if (lead === 0) return t("You tie with the CNN.", "你和 CNN 平手。");
  return lead > 0
    ? t("You are ahead of the CNN, on these few.", "就這幾張而言，你贏過 CNN。")
    : t("The CNN is ahead, on these few.", "就這幾張而言，CNN 領先。");
}
