// One shape and one colour for each outcome. Round cases are truly positive and square ones truly
// negative; a filled case was called positive and a hollow one was not.
import { h } from "./dom.js";
import { count, outcomeGist } from "./text.js";

export const OUTCOMES = ["tp", "fp", "fn", "tn"];

const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const square = (x, y, r) => `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
const SHAPES = {
  tp: (x, y, r) => disc(x, y, r),
  fn: (x, y, r) => disc(x, y, r) + disc(x, y, 0.55 * r),
  fp: (x, y, r) => square(x, y, 0.875 * r),
  tn: (x, y, r) => square(x, y, 0.875 * r) + square(x, y, 0.6 * r),
};

/** The outcome's shape at each [x, y], as a single SVG path however many there are. */
export const marks = (outcome, points, radius = 4) =>
  h(`path.ba-marks.ba-${outcome}`, {
    d: points.map(([x, y]) => SHAPES[outcome](x, y, radius)).join(""),
    "data-marks": points.length,
  });

/** The shape at the size of a letter. */
export const icon = (outcome) =>
  h("svg.ba-icon", { viewBox: "0 0 10 10", "aria-hidden": true }, marks(outcome, [[5, 5]], 4.5));

/**
 * Icons in reading order, or down the columns if `downwards`. `groups` is [[outcome, number], …].
 * Without a `label` the picture is hidden from screen readers, so give the numbers beside it.
 */
export function iconGrid(groups, { columns, rows, label, downwards }) {
  const place = (n) =>
    downwards ? [Math.floor(n / rows), n % rows] : [n % columns, Math.floor(n / columns)];
  let next = 0;
  const nextCentre = () => place(next++).map((position) => 10 * position + 5);
  return h(
    "svg.ba-icons",
    {
      viewBox: `0 0 ${10 * columns} ${10 * rows}`,
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    groups.map(([outcome, number]) => marks(outcome, Array.from({ length: number }, nextCentre))),
  );
}

/** How many cases an icon must stand for (1, 2, 5, 10, 20, …) to fit `cases` into `room` icons. */
export function casesPerIcon(cases, room) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, cases / room)));
  return [1, 2, 5, 10].map((step) => step * power).find((size) => cases / size <= room);
}

/** A count that is not zero always keeps one icon. */
export const iconsFor = (cases, perIcon) => (cases ? Math.max(1, Math.round(cases / perIcon)) : 0);

export const scaleText = ({ t }, perIcon) =>
  perIcon === 1
    ? t("Each icon is one case.", "每個圖示是一個案例。")
    : t(`Each icon is about ${count(perIcon)} cases.`, `每個圖示約代表 ${count(perIcon)} 個案例。`);

/** A key to the shapes. `entries` is [[outcome, text], …]; by default all four, in plain words. */
export const legend = (view, entries = OUTCOMES.map((o) => [o, outcomeGist(view, o)])) =>
  h(
    "div.ba-legend",
    entries.map(([outcome, text]) => h("span", icon(outcome), text)),
  );

/** A hundred cases in five rows, the truly positive ones at the left. */
export const hundredCases = (counts) =>
  iconGrid(
    ["tp", "fn", "fp", "tn"].map((outcome) => [outcome, counts[outcome] ?? 0]),
    { columns: 20, rows: 5, downwards: true },
  );
