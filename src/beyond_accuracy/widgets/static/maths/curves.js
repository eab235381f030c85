// Formulas on scores: thresholds, curves, costs and reliability bins.
// They start from a tally: the distinct scores in rising order, with the number of truly
// positive and truly negative cases at each. Tied cases therefore always move together.

/** Try every cut. Cut i calls scores[i] and all above it positive; the last cut calls none. */
export function sweepScores({ scores, positives, negatives }) {
  const tp = new Float64Array(scores.length + 1);
  const fp = new Float64Array(scores.length + 1);
  for (let i = scores.length - 1; i >= 0; i--) {
    tp[i] = tp[i + 1] + positives[i];
    fp[i] = fp[i + 1] + negatives[i];
  }
  return { scores, tp, fp };
}

/** The index of the first value that passes `test`, which must go from false to true. */
export function firstPassing(values, test) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(values[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The cut that `score >= threshold` makes. Like NumPy, compare float32 scores in float32. */
export function cutAt({ scores }, threshold) {
  const limit = scores instanceof Float32Array ? Math.fround(threshold) : threshold;
  return firstPassing(scores, (score) => score >= limit);
}

export function countsAtCut({ tp, fp }, cut) {
  return { tp: tp[cut], fp: fp[cut], fn: tp[0] - tp[cut], tn: fp[0] - fp[cut] };
}

/** Precision weighted by each step in recall, as average_precision_score. NaN with no positives. */
export function averagePrecision({ scores, tp, fp }) {
  let sum = 0;
  for (let i = 0; i < scores.length; i++) sum += ((tp[i] - tp[i + 1]) * tp[i]) / (tp[i] + fp[i]);
  return sum / tp[0];
}

/** The area under the ROC curve. Ties make a slanted step, worth half. NaN with one class. */
export function rocAuc({ scores, tp, fp }) {
  let sum = 0;
  for (let i = 0; i < scores.length; i++) sum += ((fp[i] - fp[i + 1]) * (tp[i] + tp[i + 1])) / 2;
  return sum / (tp[0] * fp[0]);
}

/** The cost in false alarms, when one miss is as bad as `missCost` of them. */
export function costAtCut({ tp, fp }, cut, missCost) {
  return missCost * (tp[0] - tp[cut]) + fp[cut];
}

/** The cut of lowest cost among those that a threshold up to 1 can make; the first of equals. */
export function cheapestCut(sweep, missCost) {
  const last = cutAt(sweep, 1);
  let best = 0;
  for (let cut = 1; cut <= last; cut++) {
    if (costAtCut(sweep, cut, missCost) < costAtCut(sweep, best, missCost)) best = cut;
  }
  return best;
}

/** The highest cut whose recall is at least `target`. */
export function cutForRecall({ tp }, target) {
  return firstPassing(tp, (found) => !(found / tp[0] >= target)) - 1;
}

/** The threshold with the fewest decimals that makes this cut. */
export function thresholdOfCut(sweep, cut) {
  const score = sweep.scores[cut] ?? 1;
  for (let decimals = 2; decimals <= 15; decimals++) {
    const rounded = Math.floor(score * 10 ** decimals) / 10 ** decimals;
    if (cutAt(sweep, rounded) === cut) return rounded;
  }
  return score;
}

/** Equal-width bins, each closed on the right as in calibration_curve. Empty ones give NaN. */
export function reliabilityBins({ scores, positives, negatives }, count) {
  const edge = (index) => (index === count ? 1 : index * (1 / count));
  let next = 0;
  return Array.from({ length: count }, (_, index) => {
    let [cases, hits, scoreSum] = [0, 0, 0];
    for (; next < scores.length && scores[next] <= edge(index + 1); next++) {
      const tied = positives[next] + negatives[next];
      cases += tied;
      hits += positives[next];
      scoreSum += tied * scores[next];
    }
    const [low, high] = [edge(index), edge(index + 1)];
    return { low, high, cases, hits, meanScore: scoreSum / cases, observed: hits / cases };
  });
}

/** The 95% Wilson interval of a proportion. */
export function wilsonInterval(hits, cases) {
  const z = 1.959963984540054;
  const centre = hits + (z * z) / 2;
  const margin = z * Math.sqrt((hits * (cases - hits)) / cases + (z * z) / 4);
  return [Math.max(0, centre - margin) / (cases + z * z), (centre + margin) / (cases + z * z)];
}

/** The share of a population that each outcome is expected to take. */
export function expectedShares(sensitivity, specificity, prevalence) {
  return {
    tp: prevalence * sensitivity,
    fn: prevalence * (1 - sensitivity),
    fp: (1 - prevalence) * (1 - specificity),
    tn: (1 - prevalence) * specificity,
  };
}

/** The same in whole people, rounded so that the four still add up. */
export function expectedPeople(sensitivity, specificity, prevalence, people) {
  const ill = Math.round(people * prevalence);
  const tp = Math.round(ill * sensitivity);
  const tn = Math.round((people - ill) * specificity);
  return { tp, fn: ill - tp, fp: people - ill - tn, tn };
}
