// The classification report as a table that lights what the chosen part of the matrix feeds.
import { className, NONE, scroller } from "../kit/class_matrix.js";
import { h } from "../kit/dom.js";
import { note, stack } from "../kit/layout.js";
import * as metrics from "../maths/metrics.js";
import { count, decimal, metricName } from "../kit/text.js";

const SCORES = ["precision", "recall", "f1"];

export function reportTable(view, scores, chosen) {
  const { t } = view;
  const label = t("Classification report", "分類報告");
  const headings = [
    metricName(view, "class"),
    ...SCORES.map((m) => metricName(view, m)),
    metricName(view, "support"),
  ];
  view.memo("scroll", [chosen.row, chosen.column], () => queueMicrotask(() => reveal(view.root)));
  const table = h(
    "table.ba-report",
    { "aria-label": label },
    h(
      "thead",
      h(
        "tr",
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      scores.classes.map((row, index) => classRow(view, row, index, chosen)),
    ),
    summary(view, scores),
  );
  return stack(scroller(label, table, "ba-report-scroller"), footnote(view, scores));
}

const isUndefined = (metric, counts) => Number.isNaN(metrics[metric](counts));

function classRow(view, scores, index, { row, column, onChoose }) {
  // Recall comes from the class's row, precision from its column, and F1 from both.
  const source = { precision: [NONE, index], recall: [index, NONE], f1: [index, index] };
  const [inRow, inColumn] = [row === index, column === index];
  const isLit = { precision: inColumn, recall: inRow, f1: inRow && inColumn };
  const readRow = () => onChoose(...source.recall);
  return h(
    "tr",
    h("th", { scope: "row", onclick: readRow }, className(view.state.class_names[index])),
    SCORES.map((metric) =>
      h(
        "td",
        {
          class: isLit[metric] && "ba-fed",
          style: { "--share": scores[metric] || 0 },
          "data-value": `${metric}-${index}`,
          onclick: () => onChoose(...source[metric]),
        },
        decimal(view, scores[metric], view.isProjected ? 2 : 4),
        isUndefined(metric, scores.counts) && "*",
      ),
    ),
    h("td", { "data-value": `support-${index}`, onclick: readRow }, count(scores.support)),
  );
}

function summary(view, { accuracy, macro, weighted, total }) {
  const { t } = view;
  const line = (name, heading, values) =>
    h(
      "tr",
      h("th", { scope: "row" }, heading),
      SCORES.map((metric) =>
        h(
          "td",
          { "data-value": `${metric}-${name}` },
          metric in values && decimal(view, values[metric]),
        ),
      ),
      h("td", count(total)),
    );
  return h(
    "tfoot",
    line("accuracy", metricName(view, "accuracy"), { f1: accuracy }),
    line("macro", t("Macro", "Macro"), macro),
    line("weighted", t("Weighted", "加權平均"), weighted),
  );
}

function footnote({ t, state: { _zero_division: filler } }, { classes }) {
  if (!classes.some(({ counts }) => SCORES.some((metric) => isUndefined(metric, counts))))
    return null;
  return note(
    filler === null
      ? t("* 0 ÷ 0 is undefined, and left out of the averages.", "* 0 ÷ 0 未定義，不列入平均。")
      : t(
          `* 0 ÷ 0 is undefined, and counted as ${filler}.`,
          `* 0 ÷ 0 未定義，這裡以 ${filler} 計算。`,
        ),
  );
}

/** Scrolls a long report to the lit score. scrollIntoView would move the page as well. */
function reveal(root) {
  const [box, lit] = [".ba-report-scroller", ".ba-fed"].map((name) => root.querySelector(name));
  if (!lit) return;
  const top = lit.offsetTop - box.scrollTop;
  if (top < lit.offsetHeight || top > box.clientHeight - 5 * lit.offsetHeight) {
    box.scrollTop = lit.offsetTop - box.clientHeight / 3;
  }
}
