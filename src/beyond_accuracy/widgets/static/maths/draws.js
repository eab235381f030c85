// Seeded random test sets, drawn from a confusion matrix in a time that barely grows with size.

/** Uniform numbers in [0, 1): a counter, scrambled by multiplying and shifting. */
export function seededRandom(seed) {
  const scramble = (value) => {
    value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
    return (value ^ (value >>> 16)) >>> 0;
  };
  let counter = scramble(seed);
  return () => scramble((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
}

/** The number of successes in `trials`. Only outcomes near the likeliest one carry any weight. */
export function drawBinomial(trials, chance, random) {
  if (trials === 0 || chance >= 1) return trials;
  const odds = chance / (1 - chance);
  const likeliest = Math.floor((trials + 1) * chance);
  const walkOutward = (visit) => {
    for (let k = likeliest, weight = 1; weight > 1e-10; k++) {
      if (visit(weight)) return k;
      weight *= (odds * (trials - k)) / (k + 1);
    }
    for (let k = likeliest, weight = 1; k > 0 && weight > 1e-10; k--) {
      weight *= k / (odds * (trials - k + 1));
      if (visit(weight)) return k - 1;
    }
    return likeliest;
  };
  let total = 0;
  walkOutward((weight) => void (total += weight));
  let remaining = total * random();
  return walkOutward((weight) => (remaining -= weight) < 0);
}

/** The matrix of `size` cases, picked with replacement from those that `matrix` counts. */
export function drawMatrix(matrix, size, random) {
  let pool = matrix.flat().reduce((sum, count) => sum + count, 0);
  return matrix.map((row) =>
    row.map((count) => {
      if (count === 0) return 0;
      const drawn = drawBinomial(size, count / pool, random);
      size -= drawn;
      pool -= count;
      return drawn;
    }),
  );
}

/** The range of the middle 95% of sorted values, as numpy.quantile finds it. */
export function middleRange(sorted) {
  return [0.025, 0.975].map((share) => {
    const place = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
    return below + (above - below) * (place % 1);
  });
}
