// A slot names one thing that a widget remembers. widgets/_memory.py declares them.

export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export function fits(value, shape) {
  const isWithin = (size) => shape.low <= size && size <= shape.high;
  return {
    text: () => typeof value === "string",
    flag: () => typeof value === "boolean",
    whole: () => Number.isInteger(value) && isWithin(value),
    number: () => Number.isFinite(value) && isWithin(value),
    among: () => shape.options.includes(value),
    list: () =>
      Array.isArray(value) &&
      isWithin(value.length) &&
      value.every((each) => fits(each, shape.item)),
    record: () => Object.entries(shape.fields).every(([name, field]) => fits(value?.[name], field)),
  }[shape.is]();
}

/** What the slot holds, given its trait's whole value. An empty part counts as none. */
export function valueIn({ part }, whole) {
  if (part === null) return whole;
  return whole[part]?.length ? whole[part] : null;
}

/** The trait's whole value, with the slot's changed. */
export function withValue({ part }, whole, value) {
  if (part === null) return value;
  if (typeof part === "string") return { ...whole, [part]: value ?? "" };
  const length = Math.max(whole.length, part + 1);
  return Array.from({ length }, (_, place) => (place === part ? value : whole[place]) ?? []);
}

/** What to store in place of `earlier`. A list that grows keeps its items, unless it is emptied. */
export function joined({ grows }, earlier, value) {
  if (!(grows && earlier && value?.length)) return value;
  return [...earlier, ...value.filter((item) => !earlier.some((each) => isSame(each, item)))];
}
