// Shows the drill's problems. Python draws and marks them, with the exercises' own checker.
import { button, choice } from "./controls.js";
import { h } from "./dom.js";
import { served } from "./drill_stock.js";
import { frame, note } from "./layout.js";
import { isSolved, question, withCode } from "./question.js";

const MARKS = { right: "✓", wrong: "✗", "not attempted": "○" };
const TONES = { right: "ba-right", wrong: "ba-wrong" };

export function draw(given) {
  const { stock } = given.state;
  const view = stock ? { ...given, state: served(given.state) } : given;
  const { t, state } = view;
  const { problem } = state;
  // What was typed or picked belongs to one problem, and goes with it.
  const work = view.local.work?.id === problem.id ? view.local.work : { id: problem.id };
  const remember = (changes) => view.setLocal({ work: { ...view.local.work, ...changes } });
  view.local.work = work;
  const kinds = choice({
    label: t("Kind of problem", "題型"),
    options: [
      [null, t("Mixed", "綜合")],
      ["counts", t("Counts", "由計數算指標")],
      ["report", t("Report", "報告填空")],
      ["metric", t("Which metric", "選指標")],
    ],
    value: state.kind,
    onChange: (kind) => view.set({ kind }),
  });
  const title = t(`Drill · problem ${state.number}`, `題庫 · 第 ${state.number} 題`);
  let hint = t("All the numbers are invented.", "題目中的數字都是虛構的。");
  if (stock) {
    hint += t(
      ` This page holds ${stock.length} problems; the notebook never runs out.`,
      `這個網頁收錄了 ${stock.length} 題，筆記本裡則永遠出不完。`,
    );
  }
  const body = problem.options.length ? whichMetric : fillIn;
  return frame({ title, hint, tools: kinds }, body(view, work, remember));
}

const nextButton = ({ t, set, state }, primary) =>
  button(t("Next problem", "下一題"), () => set({ number: state.number + 1 }), { primary });

// Both bodies end in the same row with Next last, so that Next keeps the focus between problems.
const foot = (left, next) => h("div.ba-foot", h("div.ba-row", left), next);

function whichMetric(view, { picks = [] }, remember) {
  const { problem } = view.state;
  return [
    question(view, problem, picks, (picks) => remember({ picks })),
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
      note(t("Answer as 0.67, 2/3 or 67%.", "答案可以寫成 0.67、2/3 或 67%。")),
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
        ...{ type: "text", value: text, maxlength: 30, autocomplete: "off" },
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
