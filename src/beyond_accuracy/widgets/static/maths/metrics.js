// The course's formulas, for the browser. The tests hold them to scikit-learn's answers.
// Counts are {tp, fp, fn, tn}. A matrix has true classes in rows. NaN means undefined.

export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const ratio = (part, whole) => (whole === 0 ? NaN : part / whole);
export const total = ({ tp, fp, fn, tn }) => tp + fp + fn + tn;

export const accuracy = (counts) => ratio(counts.tp + counts.tn, total(counts));
export const precision = ({ tp, fp }) => ratio(tp, tp + fp);
export const recall = ({ tp, fn }) => ratio(tp, tp + fn);
export const specificity = ({ tn, fp }) => ratio(tn, tn + fp);
export const f1 = ({ tp, fp, fn }) => ratio(2 * tp, 2 * tp + fp + fn);

/** F-beta from a precision and a recall. It is 0 when both are, as it is from counts. */
export const fBeta = (p, r, beta = 1) =>
  p + r === 0 ? 0 : ((1 + beta ** 2) * p * r) / (beta ** 2 * p + r);

/** The recall at which F-beta reaches `score`, given a precision; above 1 if it never does. */
export function recallForFBeta(score, p, beta = 1) {
  const room = (1 + beta ** 2) * p - score;
  return room > 0 ? (score * beta ** 2 * p) / room : Infinity;
}

export const rowTotals = (matrix) => matrix.map(sum);
export const columnTotals = (matrix) => matrix.map((_, j) => sum(matrix.map((row) => row[j])));

/** The four counts of every class, each taken in turn as the positive one. */
export function classCounts(matrix) {
  const [actual, predicted] = [rowTotals(matrix), columnTotals(matrix)];
  const all = sum(actual);
  return matrix.map((row, i) => {
    const [tp, fp, fn] = [row[i], predicted[i] - row[i], actual[i] - row[i]];
    return { tp, fp, fn, tn: all - tp - fp - fn };
  });
}

/**
 * What classification_report gives: {classes, accuracy, macro, weighted, micro, total}.
 * An undefined score becomes `zeroDivision`; if that is NaN, the averages leave it out.
 */
export function report(matrix, zeroDivision = 0) {
  const filled = (value) => (Number.isNaN(value) ? zeroDivision : value);
  const classes = classCounts(matrix).map((counts) => ({
    counts,
    support: counts.tp + counts.fn,
    precision: filled(precision(counts)),
    recall: filled(recall(counts)),
    f1: filled(f1(counts)),
  }));
  const all = sum(classes.map((row) => row.support));
  const right = ratio(sum(classes.map((row) => row.counts.tp)), all);
  return {
    classes,
    total: all,
    accuracy: right,
    macro: average(classes, () => 1),
    weighted: average(classes, (row) => row.support),
    micro: { precision: right, recall: right, f1: right },
  };
}

function average(classes, weightOf) {
  const of = (metric) => {
    const rows = classes.filter((row) => !Number.isNaN(row[metric]));
    // As in scikit-learn, rows that all weigh nothing count equally.
    const weight = sum(rows.map(weightOf)) === 0 ? () => 1 : weightOf;
    return ratio(sum(rows.map((row) => row[metric] * weight(row))), sum(rows.map(weight)));
  };
  return { precision: of("precision"), recall: of("recall"), f1: of("f1") };
}
