// Fractions, and the formula of each metric with the live numbers in it.
import { h } from "./dom.js";
import { spoken, stackedBar } from "./layout.js";
import { ratio, sum } from "../maths/metrics.js";
import { count } from "./text.js";

// Each side of a fraction is a sum of {outcome: multiple}.
const FORMULAS = {
  accuracy: { top: { tp: 1, tn: 1 }, bottom: { tp: 1, tn: 1, fp: 1, fn: 1 } },
  precision: { top: { tp: 1 }, bottom: { tp: 1, fp: 1 } },
  recall: { top: { tp: 1 }, bottom: { tp: 1, fn: 1 } },
  specificity: { top: { tn: 1 }, bottom: { tn: 1, fp: 1 } },
  f1: { top: { tp: 2 }, bottom: { tp: 2, fp: 1, fn: 1 } },
};

export const outcomesReadBy = (metric) => Object.keys(FORMULAS[metric].bottom);

/** Text in an outcome's colour. */
export const term = (outcome, text = outcome.toUpperCase()) =>
  h(`span.ba-term.ba-${outcome}`, text);

export const fraction = ({ t }, top, bottom) =>
  h("span.ba-fraction", h("span", top), spoken(t(" divided by ", " 除以 ")), h("span", bottom));

/** Steps joined by equals signs. A narrow widget breaks the line between steps. */
export const equation = (...steps) =>
  h(
    "span.ba-equation",
    steps.map((step, index) => h("span", index > 0 && h("span.ba-equals", "="), step)),
  );

/** The metric in symbols, and then with these counts in their place. */
export function formula(view, metric, counts) {
  const { top, bottom } = FORMULAS[metric];
  const written = (write) => fraction(view, side(top, write), side(bottom, write));
  return equation(
    written((outcome) => term(outcome)),
    written((outcome) => term(outcome, count(counts[outcome]))),
  );
}

const side = (multiples, write) =>
  Object.entries(multiples).map(([outcome, multiple], index) => [
    index > 0 && " + ",
    multiple > 1 && `${multiple}×`,
    write(outcome),
  ]);

/** The whole bar is the metric's denominator; the solid part of it is the numerator. */
export function metricBar(metric, counts) {
  const { top, bottom } = FORMULAS[metric];
  const size = (outcome) => bottom[outcome] * counts[outcome];
  const whole = sum(outcomesReadBy(metric).map(size));
  return stackedBar(
    outcomesReadBy(metric).map((tone) => ({
      tone,
      share: ratio(size(tone), whole),
      faint: !(tone in top),
    })),
  );
}
