// Keeps the projector's window and the speaker's alike: the place in the deck, and every widget.
// Messages are the only way, since two windows opened from a file can't reach into each other.

const GREETING_MS = 1000;

/**
 * Each side numbers the changes to a shared thing, and the higher number wins. So a window that
 * is opened late, or loaded again, catches up with the other and never sets it back.
 * `onContact` is told each second whether the projector's window still answers.
 */
export function mirror({ isSpeaker, onContact }) {
  const shared = [sharedPlace(), ...[...document.querySelectorAll(".ba-embed")].map(sharedWidget)];
  const versions = shared.map(() => 0);
  const me = { deck: location.pathname, load: Math.random() };
  const peer = { window: isSpeaker ? opener : null, load: null, silences: 0 };
  let isRestoring = false;

  const send = (indices) => {
    const changes = indices.map((index) => [index, versions[index], shared[index].read()]);
    peer.window?.postMessage({ ...me, changes }, "*");
  };
  shared.forEach((thing, index) => {
    thing.watch(() => {
      if (isRestoring) return;
      versions[index] += 1;
      send([index]);
    });
  });

  addEventListener("message", ({ source, data }) => {
    const isOurs = isSpeaker ? source === opener : source?.opener === window;
    if (!isOurs || data?.deck !== me.deck) return;
    const isNew = data.load !== peer.load;
    Object.assign(peer, { window: source, load: data.load, silences: 0 });
    for (const [index, version, value] of data.changes) {
      if (version < versions[index]) continue;
      versions[index] = version;
      isRestoring = true;
      shared[index].restore(value);
      isRestoring = false;
    }
    if (isNew) send([...versions.keys()].filter((index) => versions[index] > 0));
    else if (!isSpeaker && !data.changes.length) send([]);
  });

  if (!isSpeaker) return;
  // Over and over, since the projector's window forgets this one when it is loaded again.
  send([]);
  setInterval(() => {
    onContact(peer.silences++ < 3);
    send([]);
  }, GREETING_MS);
}

function sharedWidget(host) {
  return { ...host.widget, watch: (tell) => host.addEventListener("ba-change", tell) };
}

// By the slide as planned, not by number: on another screen, fit.js may split one differently.
function sharedPlace() {
  const partsOf = (planned) =>
    Reveal.getSlides().filter((slide) => slide.dataset.planned === planned);
  const moves = ["slidechanged", "fragmentshown", "fragmenthidden", "overviewhidden"];
  return {
    read() {
      const slide = Reveal.getCurrentSlide();
      const { planned } = slide.dataset;
      const part = partsOf(planned).indexOf(slide);
      return { planned, part, step: Reveal.getIndices().f, isPaused: Reveal.isPaused() };
    },
    restore({ planned, part, step, isPaused }) {
      const parts = partsOf(planned);
      Reveal.slide(Reveal.getIndices(parts[part] ?? parts.at(-1)).h, 0, step);
      Reveal.togglePause(isPaused);
    },
    watch(tell) {
      for (const type of [...moves, "paused", "resumed"]) {
        // The room need not follow a search through the overview.
        Reveal.on(type, () => Reveal.isOverview() || tell());
      }
    },
  };
}
