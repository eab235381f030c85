// In a notebook, holds the learner's work until Python says that it is stored. A kernel that is
// busy, restarted or out of reach looks the same from here, so none of them stops an answer.
// `_take_work` in widgets/_memory.py is the other side.
import { h } from "./dom.js";
import { silenceNote, troubleNote } from "./keeping_notes.js";
import { openOutbox } from "./outbox.js";
import { fits, isSame, joined, valueIn, withValue } from "./slots.js";
import { ask } from "./transfer.js";

const PAUSE_MS = 300; // One receipt serves a burst of typing.
const PATIENCE_MS = 3000;
const announced = (note) => h("div", { "aria-live": "polite" }, note);

/** Null for a widget that keeps nothing. */
export function createKeeper(model, root, redraw) {
  const keeping = model.get("_keeping") ?? {};
  const { owner, keys, takes_effort: takesEffort } = keeping;
  if (!owner) return null;
  const slots = model.get("_slots").filter(({ key }) => keys.includes(key));
  const outbox = openOutbox(owner);
  const traits = new Map(); // What to show in place of the model's, until Python has heard.
  const unheard = new Map(); // From a slot to {value}, which is a new object at each change.
  const unstored = new Map(); // The same, once heard.
  let pause;
  let patience;
  let silence = null; // {isHeld}, once Python is late.

  function hold(changes, before) {
    for (const slot of slots.filter(({ trait }) => trait in changes)) {
      const [old, value] = [before, changes].map((state) => valueIn(slot, state[slot.trait]));
      if (isSame(old, value) || !(value === null || fits(value, slot.fits))) continue;
      outbox.put(slot, old, value);
      unheard.set(slot, { value: joined(slot, unheard.get(slot)?.value, value) });
      clearTimeout(pause);
      pause = setTimeout(handOver, PAUSE_MS);
    }
    for (const { trait } of unheard.keys()) if (trait in changes) traits.set(trait, changes[trait]);
  }

  async function handOver() {
    patience ??= setTimeout(() => {
      // Colab gives each output a frame of its own, whose storage the next may not share.
      silence = { isHeld: !keeping.is_on_colab && outbox.outlastsThePage() };
      redraw();
    }, PATIENCE_MS);
    const sent = [...unheard];
    const work = Object.fromEntries(sent.map(([{ key }, { value }]) => [key, value]));
    const state = Object.fromEntries(traits);
    // With no kernel, sending may throw, or the reply never comes.
    const reply = await ask(model, { do: "keep", work, state }).catch(() => null);
    if (!reply) return;
    await new Promise((resolve) => setTimeout(resolve)); // Traits sent before it are applied later.
    for (const [slot, change] of sent.filter(([slot, change]) => unheard.get(slot) === change)) {
      unheard.delete(slot);
      unstored.set(slot, change);
    }
    if (reply.is_stored) {
      for (const [slot, { value }] of unstored) if (!unheard.has(slot)) outbox.settle(slot, value);
      unstored.clear();
    }
    const awaited = [...unheard.keys()].map(({ trait }) => trait);
    for (const name of traits.keys()) if (!awaited.includes(name)) traits.delete(name);
    clearTimeout(patience);
    [patience, silence] = [undefined, null];
    if (unheard.size) {
      clearTimeout(pause);
      pause = setTimeout(handOver, PAUSE_MS);
    }
    redraw();
  }

  // What an earlier kernel never stored is there from the first drawing.
  for (const slot of slots) {
    const whole = model.get(slot.trait);
    const value = outbox.waiting(slot, valueIn(slot, whole));
    if (value === undefined) continue;
    unheard.set(slot, { value });
    traits.set(slot.trait, withValue(slot, traits.get(slot.trait) ?? whole, value));
  }
  if (unheard.size) handOver();

  // Whenever the learner turns to the widget, so that it knows of trouble before they write.
  let isInSight = false;
  const check = () => isInSight && handOver();
  const sight = new IntersectionObserver((entries) => {
    isInSight = entries.at(-1).isIntersecting;
    check();
  });
  sight.observe(root);
  root.addEventListener("pointerenter", handOver);
  root.addEventListener("focusin", (event) => root.contains(event.relatedTarget) || handOver());
  addEventListener("focus", check);

  return {
    traits,
    hold,
    /** The drawing, with what must be said about it. A late note goes below, and so moves nothing. */
    around(view, drawing) {
      const { trouble } = model.get("_keeping");
      const hasNoDrive = trouble.cause === "no drive"; // That is a choice, so don't nag.
      const isAtStake = silence && (unheard.size > 0 || (takesEffort && !silence.isHeld));
      return [
        announced((takesEffort || !hasNoDrive) && troubleNote(view, trouble)),
        drawing,
        announced(isAtStake && !hasNoDrive && silenceNote(view, silence)),
      ];
    },
    stop() {
      sight.disconnect();
      removeEventListener("focus", check);
    },
  };
}
