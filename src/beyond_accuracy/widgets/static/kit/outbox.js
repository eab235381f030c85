// The browser's copy of work that Python has not yet stored: one item for each slot.
import { fits, isSame, joined } from "./slots.js";

// Where storage is blocked or full, the window's widgets share a map, which a reload ends.
const SPARE = Symbol.for("beyond-accuracy outbox");

export function openOutbox(owner) {
  window[SPARE] ??= new Map();
  const spare = window[SPARE];
  const nameOf = (key) => `beyond-accuracy unsent 2 ${owner} ${key}`;

  /** {value, replaces}, where `replaces` has a checksum of each value that led to this one. */
  function read(slot) {
    const name = nameOf(slot.key);
    const item = spare.get(name) ?? attempt(() => JSON.parse(localStorage.getItem(name)));
    const isSound = fits(item?.value, slot.fits) || (item?.value === null && !slot.grows);
    return isSound && Array.isArray(item.replaces) ? item : undefined;
  }

  function remove({ key }) {
    spare.delete(nameOf(key));
    attempt(() => localStorage.removeItem(nameOf(key)));
  }

  function write({ key }, item) {
    spare.set(nameOf(key), item);
    attempt(() => {
      localStorage.setItem(nameOf(key), JSON.stringify(item));
      spare.delete(nameOf(key));
    });
  }

  return {
    put(slot, before, value) {
      const earlier = read(slot);
      const replaces = [...new Set([...(earlier?.replaces ?? []), checksum(slot, before)])];
      write(slot, { value: joined(slot, earlier?.value, value), replaces });
    },
    /** What the slot should hold in place of `now`, or undefined if nothing waits. */
    waiting(slot, now) {
      const item = read(slot);
      if (!item) return undefined;
      if (slot.grows) return joined(slot, now, item.value);
      const known = [...item.replaces, checksum(slot, item.value), checksum(slot, null)];
      if (known.includes(checksum(slot, now))) return item.value;
      remove(slot); // It has been answered since, in another browser.
      return undefined;
    },
    /** Python has stored this value. Another copy of the widget may have put a later one here. */
    settle(slot, value) {
      const item = read(slot);
      if (item && isSame(joined(slot, value, item.value), value)) remove(slot);
    },
    outlastsThePage() {
      const probe = { key: "probe" };
      write(probe, {});
      const isRefused = spare.size > 0;
      remove(probe);
      return !isRefused;
    },
  };
}

function checksum(slot, value) {
  const text = JSON.stringify(fits(value, slot.fits) ? value : null);
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) | 0, 0);
}

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
