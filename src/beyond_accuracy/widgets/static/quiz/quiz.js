// A lesson's quiz, or a test on several lessons, one question at a time.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { frame, note } from "../kit/layout.js";
import { lessonLink } from "../kit/lesson_link.js";
import { isSolved, question } from "../kit/question.js";

export function draw(view) {
  const { t, state } = view;
  const picks = state.questions.map((_, index) => state.picks?.[index] ?? []);
  // Someone who comes back starts at their first open question.
  view.local.current ??= Math.max(0, state.questions.findIndex((each, i) => !isSolved(each, picks[i])));
  const current = Math.min(view.local.current, state.questions.length - 1);
  const isTest = state.questions.some((each) => each.revisit);
  const title = isTest ? t("Mixed test", "綜合測驗") : t("Quiz", "小測驗");
  const onPicks = (mine) => view.set({ picks: picks.map((old, i) => (i === current ? mine : old)) });
  const hasSeveral = state.questions.length > 1;
  return frame(
    { title, tools: hasSeveral && pager(view, picks, current) },
    question(view, state.questions[current], picks[current], onPicks),
    hasSeveral && footer(view, picks, current),
    isTest && h("div", { role: "status" }, lessonsToRevisit(view, picks)),
  );
}

/** Once the test is finished: the lessons behind each question that took more than one try. */
function lessonsToRevisit(view, picks) {
  const { t, state } = view;
  if (!state.questions.every((each, index) => isSolved(each, picks[index]))) return null;
  const missed = state.questions.filter((each, index) => each.revisit && picks[index].length > 1);
  const lessons = new Map(missed.map(({ revisit }) => [revisit.name, revisit]));
  if (!lessons.size) {
    return h("p.ba-reading", t("No lesson needs a second look.", "沒有需要複習的課。"));
  }
  const item = (name) =>
    h("li", lessonLink(view, name, lessons.get(name).title));
  return h(
    "div.ba-reading",
    h("p", t("Going by your first answers, revisit:", "依照你第一次的作答，建議複習：")),
    h("ul.ba-revisit", [...lessons.keys()].sort().map(item)),
  );
}

const pager = ({ t, state, setLocal }, picks, current) =>
  h(
    "div.ba-choice",
    { role: "group", "aria-label": t("Questions", "題目") },
    state.questions.map((each, index) => {
      const [number, done] = [index + 1, isSolved(each, picks[index])];
      const name = t(`Question ${number}`, `第 ${number} 題`);
      return h(
        "button",
        {
          type: "button",
          "aria-pressed": index === current,
          "aria-label": done ? name + t(", answered", "，已答對") : name,
          onclick: () => setLocal({ current: index }),
        },
        done ? `${number} ✓` : number,
      );
    }),
  );

function footer(view, picks, current) {
  const { t, state } = view;
  const total = picks.length;
  const solved = state.questions.map((each, index) => isSolved(each, picks[index]));
  const goTo = (index) => {
    view.setLocal({ current: index });
    // On a phone the button is a screen or more below where the next question starts.
    view.root.querySelector(".ba-option").focus({ preventScroll: true });
    view.root.querySelector(".ba-head").scrollIntoView({ block: "nearest" });
  };
  if (solved.every(Boolean)) {
    const atOnce = picks.filter((tried) => tried.length === 1).length;
    const startAgain = () => {
      view.set({ picks: [] });
      goTo(0);
    };
    return h(
      "div.ba-foot",
      note(t(`${atOnce} of ${total} right at the first try.`, `${total} 題中，有 ${atOnce} 題一次答對。`)),
      button(t("Start again", "重新作答"), startAgain),
    );
  }
  const next = current + 1 < total ? current + 1 : solved.indexOf(false);
  return h(
    "div.ba-foot",
    note(advice(view, solved[current], picks[current])),
    button(t("Next question", "下一題"), () => goTo(next), {
      primary: solved[current],
      disabled: next === current,
    }),
  );
}

function advice({ t }, solved, tried) {
  if (solved) return t("The other options are worth reading too.", "其他選項的說明也值得一讀。");
  if (tried.length) return t("Have another go.", "再試一次。");
  return t("Choose an answer to see the reasoning.", "選一個答案，就能看到說明。");
}
