// The reader's place and language: across the language switch, and until the next visit.
const { bookStore } = window;
const PAUSE = 200; // ms of stillness after which a place is worth keeping

// The editions differ in words and in length but have the same headings. So a place is a count
// of the headings passed, and a share of the way to the next: 3.5 is halfway from the third.
function edges() {
  const article = document.querySelector("article");
  const bar = document.querySelector(".bar").offsetHeight;
  const box = (element) => element.getBoundingClientRect();
  const tops = [...article.querySelectorAll(":scope > :is(h2, h3)")].map((each) => box(each).top);
  return [0, ...[...tops, box(article).bottom].map((y) => y + scrollY - bar)];
}

function placeNow() {
  const all = edges();
  const passed = Math.max(
    0,
    all.slice(0, -1).findLastIndex((y) => y <= scrollY),
  );
  const share = (scrollY - all[passed]) / (all[passed + 1] - all[passed]);
  return Number((passed + Math.min(Math.max(share, 0), 0.999)).toFixed(3));
}

function scrollToPlace(place) {
  const [from, to] = edges().slice(Math.floor(place));
  if (to !== undefined) scrollTo(0, from + (place % 1) * (to - from));
}

async function arrive() {
  const place = Number(location.hash.match(/^#place-([\d.]+)$/)?.[1]);
  if (Number.isNaN(place)) return;
  // A reload must stay wherever the reader has gone since.
  history.replaceState(null, "", location.pathname + location.search);
  scrollToPlace(place);
  // Fonts and widgets move the text as they settle.
  let hasMoved = false;
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => (hasMoved = true), { once: true, passive: true });
  }
  await document.fonts.ready;
  requestAnimationFrame(() => setTimeout(() => hasMoved || scrollToPlace(place)));
}

/** Search links to a quiz's question, which shows only when it is the current one. */
function turnToQuestion() {
  const anchor = document.getElementById(location.hash.slice(1));
  if (!anchor?.matches(".question-anchor")) return;
  const { widget } = anchor.parentElement.querySelector(".ba-embed");
  const { state, local } = widget.read();
  widget.restore({ state, local: { ...local, current: Number(anchor.dataset.index) } });
}

function keepPlace(lesson) {
  bookStore.write("language", document.documentElement.lang);
  const foot = document.querySelector(".neighbours");
  const isAtEnd = foot.getBoundingClientRect().top < innerHeight;
  const hasQuiz = document.querySelector(".question-anchor") !== null;
  if (isAtEnd && !hasQuiz) bookStore.write(`lesson/${lesson}`, "done");
  const next = foot.querySelector("[rel=next]")?.dataset.lesson;
  const movesOn = next && isAtEnd && bookStore.read(`lesson/${lesson}`) === "done";
  bookStore.write("place", movesOn ? { lesson: next, at: 0 } : { lesson, at: placeNow() });
}

function followReader(lesson) {
  let timer;
  const settle = () => {
    if (timer) keepPlace(lesson);
    timer = clearTimeout(timer);
  };
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(settle, PAUSE);
  };
  addEventListener("scroll", wait);
  addEventListener("ba-change", wait);
  addEventListener("click", settle, true); // It may be a link, or the button that clears all.
  addEventListener("pagehide", settle);
}

addEventListener("DOMContentLoaded", () => {
  const article = document.querySelector("article");
  const link = document.getElementById("language-switch");
  link.addEventListener("click", () => {
    bookStore.write("language", link.lang);
    if (article) link.hash = scrollY > 0 ? `place-${placeNow()}` : "";
  });
  if (article) arrive();
  turnToQuestion();
  addEventListener("hashchange", turnToQuestion);
  if (article?.dataset.lesson) followReader(article.dataset.lesson);
});
