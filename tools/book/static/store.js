// What the book remembers, in this browser alone. docs/web-book.md describes the format.
window.bookStore = (() => {
  const VERSION = 1;
  // Each version and each copy of the book on a host has items of its own, and touches no others.
  const folder = new URL("..", document.currentScript.src).pathname;
  const prefix = `beyond-accuracy ${VERSION} ${folder} `;
  const unsaved = new Map(); // What blocked or full storage refused. It lasts for this page.
  const listeners = [];
  const announce = (change) => {
    for (const listener of listeners) listener(change);
  };
  const announceFromElsewhere = (key) => announce({ key, isSaved: true, isFromElsewhere: true });

  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  /** The value, or undefined if there is none, it is damaged, or `isValid` refuses it or throws. */
  function read(key, isValid = () => true) {
    return attempt(() => {
      const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(prefix + key));
      return value !== null && isValid(value) ? value : undefined;
    });
  }

  /** Stores any JSON value, or forgets the key for null. Says whether that outlasts the page. */
  function write(key, value) {
    const text = JSON.stringify(value ?? null);
    unsaved.set(key, text);
    attempt(() => {
      if (text === "null") localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, text);
      unsaved.delete(key);
    });
    const isSaved = !unsaved.has(key);
    announce({ key, isSaved, isFromElsewhere: false });
    return isSaved;
  }

  function keys() {
    const items = attempt(() => Object.keys(localStorage)) ?? [];
    const ours = items.filter((item) => item.startsWith(prefix));
    return [...new Set([...ours.map((item) => item.slice(prefix.length)), ...unsaved.keys()])];
  }

  addEventListener("storage", ({ key: item }) => {
    if (item?.startsWith(prefix)) announceFromElsewhere(item.slice(prefix.length));
  });

  // A page that the Back button brings back whole has heard nothing while it was away.
  const everything = () => new Map(keys().map((key) => [key, JSON.stringify(read(key))]));
  let onLeaving;
  addEventListener("pagehide", () => (onLeaving = everything()));
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    const now = everything();
    for (const key of new Set([...onLeaving.keys(), ...now.keys()])) {
      if (now.get(key) !== onLeaving.get(key)) announceFromElsewhere(key);
    }
  });

  return {
    clear() {
      for (const key of keys()) attempt(() => localStorage.removeItem(prefix + key));
      unsaved.clear();
    },
    read,
    write,
    keys,
    /** Calls listener({key, isSaved, isFromElsewhere}) after each write, here or in another tab. */
    watch: (listener) => void listeners.push(listener),
  };
})();
