// Keeps a learner's place in the drill, and what they have typed, in both editions.
function keepPlace(host) {
  const KEY = "drill/place";

  function restore() {
    const place = bookStore.read(KEY, ({ number }) => Number.isSafeInteger(number) && number > 0);
    const { number = 1, kind = null, answers = {}, work } = place ?? {};
    try {
      host.widget.restore({ state: { number, kind, answers }, local: { work } });
    } catch {
      host.widget.restore({}); // What was stored fits no problem of this book.
    }
  }

  restore();
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  bookStore.watch(({ key, isFromElsewhere }) => isFromElsewhere && key === KEY && restore());
  host.addEventListener("ba-change", () => {
    const { state, local } = host.widget.read();
    bookStore.write(KEY, { number: 1, ...state, work: local.work });
  });
}

for (const host of document.querySelectorAll(".ba-embed")) {
  if (host.widget?.kind === "drill") keepPlace(host);
}
