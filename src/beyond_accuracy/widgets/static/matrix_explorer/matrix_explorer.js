// A confusion matrix tied to its report. The chosen cell, row or column reads as a sentence.
import {
  classPicture,
  classTable,
  MOST_CLASSES_IN_A_TABLE,
  NONE,
  pictureCells,
} from "../kit/class_matrix.js";
import { choice, dropdown } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { frame, reading, stack } from "../kit/layout.js";
import { matrixGoals } from "./goals.js";
import { commonMistakes, sentence } from "./matrix_reading.js";
import { ratio, report } from "../maths/metrics.js";
import { clamp } from "../kit/plot.js";
import { reportTable } from "./report_table.js";
import { count, percent } from "../kit/text.js";

const MOST_CLASSES_BESIDE_THE_REPORT = 10;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export const draw = (view) => explorer(view);

/** `extra` goes under the sentence. */
export function explorer(view, extra) {
  const { t, state } = view;
  const { matrix, class_names: names } = state;
  const scores = view.memo("scores", [matrix], () => report(matrix, state._zero_division ?? NaN));
  const chosen = {
    row: names.indexOf(state.true_class),
    column: names.indexOf(state.predicted_class),
    onChoose: (i, j) =>
      view.set({ true_class: names[i] ?? null, predicted_class: names[j] ?? null }),
  };
  const paint = view.memo("paint", [matrix, state.view], () => painter(view, scores));
  return frame(
    {
      title: t("From the matrix to the report", "從混淆矩陣到分類報告"),
      hint: explanation(view),
      projects: "reading",
      tools: viewChoice(view),
    },
    h(
      "div.ba-explorer",
      { class: layoutFor(names.length) },
      names.length > MOST_CLASSES_IN_A_TABLE
        ? pictureAndFinder(view, paint, chosen)
        : table(view, paint, chosen),
      reportTable(view, scores, chosen),
    ),
    reading(sentence(view, scores, chosen)),
    state.goals && matrixGoals(view),
    extra,
  );
}

function layoutFor(classes) {
  if (classes > MOST_CLASSES_IN_A_TABLE) return "ba-many-classes";
  return classes > MOST_CLASSES_BESIDE_THE_REPORT && "ba-report-below";
}

const viewChoice = ({ t, state, set }) =>
  choice({
    label: t("View", "顯示方式"),
    options: [
      ["counts", t("Counts", "次數")],
      ["row", t("By row", "依橫列")],
      ["column", t("By column", "依直欄")],
      ["errors", t("Errors only", "只看錯誤")],
    ],
    value: state.view,
    onChange: (view) => set({ view }),
  });

const explanation = ({ t, state }) =>
  ({
    counts: t(
      "Choose a cell, a row or a column to read it.",
      "點選一格、一個橫列或一個直欄，讀出它的意思。",
    ),
    row: t(
      "Each row adds up to 100%. The diagonal is recall.",
      "每個橫列加起來是 100%，對角線就是召回率。",
    ),
    column: t(
      "Each column adds up to 100%. The diagonal is precision.",
      "每個直欄加起來是 100%，對角線就是精確率。",
    ),
    errors: t(
      "With the right answers hidden, the mistakes stand out.",
      "把答對的藏起來，錯誤就看得清楚了。",
    ),
  })[state.view];

/** Gives paint(i, j): the cell's {tone, depth, text()} in the current view. */
function painter(view, { classes }) {
  const { matrix, view: mode } = view.state;
  const isShown = (i, j) => mode !== "errors" || i !== j;
  const most = Math.max(
    1,
    ...matrix.map((row, i) => Math.max(...row.filter((_, j) => isShown(i, j)))),
  );
  const mistakeTone = { row: "fn", column: "fp" }[mode] ?? "accent";
  return (i, j) => {
    const [cases, tone] = [matrix[i][j], i === j ? "tp" : mistakeTone];
    if (!isShown(i, j)) return { tone, depth: 0, text: () => "·" };
    if (mode === "counts" || mode === "errors") {
      // The root keeps one very large class from bleaching all the others.
      return { tone, depth: Math.sqrt(cases / most), text: () => count(cases) };
    }
    const { tp, fp } = classes[j].counts;
    const share = ratio(cases, mode === "row" ? classes[i].support : tp + fp);
    const text = () => (Number.isNaN(share) ? "0/0" : percent(view, share, 0));
    return { tone, depth: share || 0, text };
  };
}

function table(view, paint, { row, column, onChoose }) {
  const { matrix, class_names: names } = view.state;
  const isAt = (i, j) => i === row && j === column;
  const choosable = (i, j) => ({
    tabindex: isAt(i, j) ? 0 : -1,
    "aria-selected": isAt(i, j),
    "data-cell": `${i},${j}`,
    onclick: () => (isAt(i, j) ? onChoose(NONE, NONE) : onChoose(i, j)),
  });
  const onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [i, j] = [row, column].map((at, axis) =>
      clamp(at + ARROWS[event.key][axis], NONE, names.length - 1),
    );
    onChoose(i, j);
    view.root.querySelector(`[data-cell="${i},${j}"]`).focus();
  };
  return classTable(view, names, {
    attributes: { role: "grid", onkeydown },
    header: (i, j) => ({
      ...choosable(i, j),
      class: ((i !== NONE && i === row) || (j !== NONE && j === column)) && "ba-chosen",
    }),
    cell(i, j) {
      const { tone, depth, text } = paint(i, j);
      const isInLine = (i === row && column === NONE) || (j === column && row === NONE);
      return h(
        `td.ba-shaded.ba-${tone}`,
        {
          ...choosable(i, j),
          class: [isInLine && "ba-in-line", i === j && "ba-diagonal", !matrix[i][j] && "ba-zero"],
          style: { "--depth": depth },
        },
        text(),
      );
    },
  });
}

function pictureAndFinder(view, paint, chosen) {
  const { t } = view;
  const { matrix, class_names: names } = view.state;
  const { row, column, onChoose } = chosen;
  const options = [[NONE, t("(any)", "（不限）")], ...names.map((name, index) => [index, name])];
  const cells = view.memo("cells", [paint], () => pictureCells(matrix, paint));
  return [
    classPicture(view, names.length, cells, chosen),
    stack(
      dropdown({
        label: t("True", "實際"),
        options,
        value: row,
        onChange: (i) => onChoose(i, column),
      }),
      dropdown({
        label: t("Predicted", "預測"),
        options,
        value: column,
        onChange: (j) => onChoose(row, j),
      }),
      commonMistakes(view, chosen),
    ),
  ];
}
