// Eight cases, sorted one at a time into the four cells. A wrong cell is explained.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { columns, frame, note, panel, reading, spoken } from "../kit/layout.js";
import { outcomeMatrix } from "../kit/outcome_matrix.js";
import { outcomeName } from "../kit/text.js";

const isTrulyMel = (outcome) => outcome === "tp" || outcome === "fn";
const isCalledMel = (outcome) => outcome === "tp" || outcome === "fp";

const CASES = [
  { truth: "mel", answer: "mel", outcome: "tp" },
  { truth: "nv", answer: "nv", outcome: "tn" },
  { truth: "mel", answer: "nv", outcome: "fn" },
  { truth: "nv", answer: "mel", outcome: "fp" },
  { truth: "bcc", answer: "bcc", outcome: "tn" },
  { truth: "mel", answer: "bkl", outcome: "fn" },
  { truth: "bkl", answer: "nv", outcome: "tn" },
  { truth: "mel", answer: "mel", outcome: "tp" },
];

const fullName = (t, code) =>
  ({
    mel: t("melanoma", "黑色素瘤"),
    nv: t("melanocytic nevus", "黑色素細胞痣"),
    bcc: t("basal cell carcinoma", "基底細胞癌"),
    bkl: t("benign keratosis", "良性角化病變"),
  })[code];

export function draw(view) {
  const { t } = view;
  const { placed } = view.state;
  const restart = () => {
    view.setLocal({ mistake: null });
    view.set({ placed: 0 });
  };
  return frame(
    {
      title: t("Where does this case belong?", "這個案例該放哪一格？"),
      hint: t(
        "Eight invented cases. Melanoma (mel) is the positive class.",
        "八個虛構的案例，以黑色素瘤（mel）為陽性類別。",
      ),
      projects: "hint",
      tools: button(t("Start again", "重新開始"), restart, { disabled: placed === 0 }),
    },
    columns(
      "1fr 1.7fr",
      placed < CASES.length ? caseCard(view) : doneCard(view),
      outcomeMatrix(view, (outcome) => tray(view, outcome)),
    ),
    reading(feedback(view)),
  );
}

function caseCard({ t, state: { placed } }) {
  const { truth, answer } = CASES[placed];
  const fact = (name, label, code) =>
    h(
      "div.ba-figure",
      h("span.ba-label", label),
      h("span", h("span.ba-big", { "data-value": name }, code), " ", fullName(t, code)),
    );
  return panel(
    {
      title: t(
        `Case ${placed + 1} of ${CASES.length}`,
        `第 ${placed + 1} 例，共 ${CASES.length} 例`,
      ),
    },
    h(
      "div.ba-case",
      { "aria-live": "polite", "aria-atomic": true },
      fact("truth", t("It truly is", "實際是"), truth),
      fact("answer", t("The model says", "模型預測"), answer),
    ),
    progress(placed),
  );
}

const doneCard = ({ t }) =>
  panel(
    { title: t("All eight are sorted", "八個案例都分好了") },
    h(
      "div.ba-case",
      h("p", t("You have built a confusion matrix.", "你剛剛完成了一個混淆矩陣。")),
      note(t("Every metric ahead starts from its four counts.", "之後的指標都從這四個數字算起。")),
    ),
    progress(CASES.length),
  );

const progress = (placed) =>
  h(
    "div.ba-progress",
    CASES.map(({ outcome }, index) => (index < placed ? icon(outcome) : h("span"))),
  );

// A mistake belongs to one case, so it is forgotten when the next comes up.
const wrongChoice = ({ local: { mistake }, state }) =>
  mistake?.placed === state.placed ? mistake.outcome : null;

function tray(view, outcome) {
  const { placed } = view.state;
  const inside = CASES.slice(0, placed).filter((one) => one.outcome === outcome);
  const isDone = placed === CASES.length;
  const place = () => {
    const isRight = outcome === CASES[placed].outcome;
    view.setLocal({ mistake: isRight ? null : { placed, outcome } });
    if (isRight) view.set({ placed: placed + 1 });
  };
  return h(
    "button.ba-tray",
    {
      type: "button",
      class: wrongChoice(view) === outcome && "ba-wrong-tray",
      "aria-disabled": isDone,
      onclick: !isDone && place,
    },
    h("span", h("span.ba-term", outcome.toUpperCase()), " ", outcomeName(view, outcome)),
    h(
      "span.ba-tray-content",
      h(
        "span",
        inside.map(() => icon(outcome)),
      ),
      spoken(view.t("holds", "目前有")),
      h("span.ba-big", { "data-value": outcome }, inside.length),
    ),
  );
}

function feedback(view) {
  const { t } = view;
  const { placed } = view.state;
  const wrong = wrongChoice(view);
  if (wrong)
    return [h("b", t("✗ Not there. ", "✗ 不是這格。")), whyNot(view, wrong, CASES[placed])];
  if (placed > 0) return [h("b", t("✓ Yes. ", "✓ 答對了。")), why(view, CASES[placed - 1])];
  return t(
    "Choose a cell. The truth decides the row, and the model’s answer decides the column.",
    "請選一格：實際類別決定橫列，模型的預測決定直欄。",
  );
}

function whyNot({ t }, chosen, { truth, answer, outcome }) {
  const name = chosen.toUpperCase();
  if (isTrulyMel(chosen) !== isTrulyMel(outcome)) {
    const [en, zh] = isTrulyMel(chosen) ? ["truly mel", "是"] : ["not mel", "不是"];
    return t(
      `${name} is for cases that are ${en}, and this one is ${truth}. Look in the other row.`,
      `${name} 放的是實際${zh} mel 的案例，而這一例實際是 ${truth}。請看另一個橫列。`,
    );
  }
  const [en, zh] = isCalledMel(chosen) ? ["said mel", "判為"] : ["did not say mel", "沒有判為"];
  return t(
    `The row is right, but ${name} means that the model ${en}, and here it said ${answer}.`,
    `橫列選對了，但 ${name} 表示模型${zh} mel，而這一例模型的預測是 ${answer}。`,
  );
}

function why({ t }, { truth, answer, outcome }) {
  if (outcome === "tn" && truth !== answer) {
    return t(
      `The model mistook ${truth} for ${answer}, but it was right that this is not mel: a true negative.`,
      `模型把 ${truth} 認成 ${answer}，但「不是 mel」這一點沒說錯，所以是真陰性。`,
    );
  }
  return {
    tp: t("That melanoma was found: a true positive.", "那個黑色素瘤被找到了，是真陽性。"),
    fp: t(
      `That ${truth} raised a false alarm: a false positive.`,
      `那個 ${truth} 被誤報為 mel，是偽陽性。`,
    ),
    fn: t(
      `That melanoma was called ${answer}, so it was missed: a false negative.`,
      `那個黑色素瘤被判為 ${answer}，也就是漏掉了，是偽陰性。`,
    ),
    tn: t(
      `That ${truth} is not mel, and the model agreed: a true negative.`,
      `那個 ${truth} 不是 mel，模型也這麼認為，是真陰性。`,
    ),
  }[outcome];
}
