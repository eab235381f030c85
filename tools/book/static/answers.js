// Saves what the reader does in a lesson's widgets, and puts it back: later, or in another tab.
// A widget's `_slots` say what that is. widgets/_memory.py makes them, and keeps them in a notebook.
const { bookStore } = window;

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

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const kept = (slot) => bookStore.read(slot.key, (value) => fits(value, slot.fits));

/** What each slot holds now. An empty part counts as none. */
function values({ start, read }) {
  const state = { ...start, ...read().state };
  return start._slots.map(({ trait, part }) => {
    if (part === null) return state[trait];
    return state[trait][part]?.length ? state[trait][part] : null;
  });
}

function store(slot, value) {
  if (value !== null && !fits(value, slot.fits)) return;
  const earlier = (slot.grows && value.length && kept(slot)) || [];
  const added = () => value.filter((item) => !earlier.some((each) => isSame(each, item)));
  bookStore.write(slot.key, earlier.length ? [...earlier, ...added()] : value);
}

function putBack(widget, { isOpening }) {
  const { start } = widget;
  const [before, use] = [widget.read(), widget.read()];
  for (const { trait } of start._slots) use.state[trait] = structuredClone(start[trait]);
  for (const slot of start._slots.filter((each) => kept(each) !== undefined)) {
    if (slot.part === null) use.state[slot.trait] = kept(slot);
    else use.state[slot.trait][slot.part] = kept(slot);
  }
  if (isSame({ ...start, ...use.state }, { ...start, ...before.state })) return;
  // Its first drawing, with no answers, chose a question or a step. Let it choose again.
  if (isOpening) use.local = {};
  try {
    widget.restore(use);
  } catch {
    widget.restore(before); // Damage that had the right shape, and only drawing could show.
  }
}

addEventListener("ba-ready", ({ target: host }) => {
  const { widget } = host;
  const slots = widget.start._slots;
  if (!slots) return;
  let last; // Unset while answers are put back, which is no use of the widget.
  const show = (options) => {
    last = undefined;
    putBack(widget, options);
    last = values(widget);
  };
  show({ isOpening: true });
  host.addEventListener("ba-change", () => {
    if (!last) return;
    const old = last;
    last = values(widget);
    slots.forEach((slot, index) => {
      if (!isSame(last[index], old[index])) store(slot, last[index]);
    });
  });
  bookStore.watch(({ key, isFromElsewhere }) => {
    if (isFromElsewhere && slots.some((slot) => slot.key === key)) show({ isOpening: false });
  });
});
