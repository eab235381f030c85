// Shows the drill's problems. Python draws and marks them, with the exercises' own checker.
import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { served } from "./drill_stock.js";
import { frame, note, reading } from "../kit/layout.js";
import { isSolved, question, withCode } from "../kit/question.js";

const MARKS = { right: "✓", wrong: "✗", "not attempted": "○" };
const TONES = { right: "ba-right", wrong: "ba-wrong" };
const PATIENCE_MS = 2000;

export function draw(given) {
  const { stock } = given.state;
  const view = stock
    ? { ...given, state: { ...served(given.state), answers: given.state.answers } }
    : { ...given, set: (changes) => askPython(given, changes) };
  const { t, state } = view;
  const { problem } = state;
  // Those of the problem on show, which stays until Python sends another.
  const { kind, number } = stock ? state : problem;
  // What was typed or picked belongs to one problem, and goes with it.
  const work = [given.state._work, state.answers].find((each) => each?.id === problem.id) ?? {
    id: problem.id,
  };
  const remember = (changes) => given.set({ _work: { ...work, ...changes } });
  const kinds = choice({
    label: t("Kind of problem", "題型"),
    options: [
      [null, t("Mixed", "綜合")],
      ["counts", t("Counts", "由計數算指標")],
      ["report", t("Report", "報告填空")],
      ["metric", t("Which metric", "選指標")],
    ],
    value: kind,
    onChange: (kind) => view.set({ kind }),
  });
  const title = t(`Drill · problem ${number}`, `題庫 · 第 ${number} 題`);
  let hint = t("All the numbers are invented.", "題目中的數字都是虛構的。");
  if (stock) {
    hint += t(
      ` This page holds ${stock.length} problems; the notebook never runs out.`,
      `這個網頁收錄了 ${stock.length} 題，筆記本裡則永遠出不完。`,
    );
  }
  const body = problem.options.length ? whichMetric : fillIn;
  const isSilent = view.local.isLate && awaitsPython(state);
  return frame({ title, hint, tools: kinds }, body(view, work, remember), isSilent && silence(t));
}

function askPython(view, changes) {
  clearTimeout(view.local.timer);
  view.local.timer = setTimeout(() => view.setLocal({ isLate: true }), PATIENCE_MS);
  // Once Python is known to be silent, a second try need not hide the advice.
  view.local.isLate &&= awaitsPython(view.state);
  view.set(changes);
}

const awaitsPython = ({ problem, kind, number, answers, marks }) =>
  problem.kind !== kind ||
  problem.number !== number ||
  (answers.id === problem.id && answers.typed.some((text, i) => marks[i]?.typed !== text));

const silence = (t) =>
  reading(
    t(
      "Python isn't answering. If a cell is still running, wait for it. Otherwise run the lesson's cells again, from the top down to this one, and the drill will carry on.",
      "Python 沒有回應。如果還有儲存格在執行，請稍等；否則請從這一課的第一格重新執行到這一格，就能繼續作答。",
    ),
  );

function nextButton({ t, set, state }, primary) {
  const { number = state.number } = state.problem;
  return button(t("Next problem", "下一題"), () => set({ number: number + 1 }), { primary });
}

// Both bodies end in the same row with Next last, so that Next keeps the focus between problems.
const foot = (left, next) => h("div.ba-foot", h("div.ba-row", left), next);

function whichMetric(view, { picks = [] }, remember) {
  const { problem } = view.state;
  const onPicks = (picks) => {
    remember({ picks });
    view.set({ answers: { id: problem.id, typed: [], picks } });
  };
  return [
    question(view, problem, picks, onPicks),
    foot(null, nextButton(view, isSolved(problem, picks))),
  ];
}

function fillIn(view, work, remember) {
  const { t, state } = view;
  const { problem } = state;
  const typed = problem.blanks.map((_, index) => work.typed?.[index] ?? "");
  // A mark stands only while the text that it judged is still in the field.
  const marks = typed.map((text, i) => (state.marks[i]?.typed === text ? state.marks[i] : null));
  const solved = marks.every((mark) => mark?.status === "right");
  const check = () => view.set({ answers: { id: problem.id, typed } });
  const rows = problem.blanks.map((blank, index) => {
    const onText = (text) => remember({ typed: typed.map((old, i) => (i === index ? text : old)) });
    const showWorking = work.isRevealed || marks[index]?.status === "right";
    return blankRow(blank, typed[index], marks[index], { showWorking, onText, check });
  });
  return [
    h(
      "div.ba-stack",
      { key: problem.id },
      h("p.ba-question", problem.text),
      problem.tables.length > 0 && h("div.ba-drill-tables", problem.tables.map(table)),
      note(t("Answer as 0.67, 67% or 20/(20+10).", "答案可以寫成 0.67、67% 或 20/(20+10)。")),
      rows,
    ),
    foot(
      [
        button(t("Check", "檢查"), check, { primary: !solved }),
        button(t("Show working", "顯示算式"), () => remember({ isRevealed: true })),
      ],
      nextButton(view, solved),
    ),
  ];
}

const blankRow = (blank, text, mark, { showWorking, onText, check }) =>
  h(
    "div.ba-blank",
    { class: TONES[mark?.status] },
    h(
      "label",
      h("span", blank.label),
      h("input.ba-number", {
        ...{ type: "text", value: text, maxlength: 80, autocomplete: "off" },
        oninput: (event) => onText(event.target.value),
        onkeydown: (event) => event.key === "Enter" && !event.isComposing ? check() : true,
      }),
    ),
    h(
      "div",
      { role: "status" },
      mark && h("p", h("b", MARKS[mark.status], " "), withCode(mark.message)),
      showWorking && h("p.ba-note", blank.working),
    ),
  );

const table = ([header, ...rows]) =>
  h(
    "table.ba-drill-table",
    h("thead", h("tr", header.map((cell) => h("th", { scope: "col" }, cell)))),
    h(
      "tbody",
      rows.map(([name, ...cells]) =>
        h(
          "tr",
          h("th", { scope: "row" }, name),
          cells.map((cell) => h("td", cell.startsWith("(") ? h("b.ba-gap", cell) : cell)),
        ),
      ),
    ),
  );
