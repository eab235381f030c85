// Printing a deck gives a handout, with or without the answers. handout.css lays it out.
import { stillCopy } from "./copies.js";

const { spoilers } = document.querySelector(".slides").dataset;
const ANSWERS = `[data-answer], .verdict-slide, .reply, .answer, ${spoilers}`;

/** To call before anyone has used a widget, since a used one may show what it was asking. */
export function prepareHandout() {
  const unused = [...document.querySelectorAll(".slides > section")].map(copyForPaper);
  const handout = document.querySelector(".handout");
  const choice = document.querySelector(".handout-choice");
  let withAnswers = false;

  addEventListener("beforeprint", () => {
    handout.classList.toggle("with-answers", withAnswers);
    handout.querySelector(".copies").replaceChildren(...handoutSlides(unused, withAnswers));
  });
  addEventListener("afterprint", () => {
    handout.querySelector(".copies").replaceChildren();
    withAnswers = false; // The next Ctrl+P may be for the class.
  });
  choice.addEventListener("submit", ({ submitter }) => {
    choice.close();
    if (!submitter.value) return;
    withAnswers = submitter.value === "with-answers";
    print();
  });
  choice.addEventListener("keydown", (event) => event.stopPropagation());
}

export function offerHandout() {
  document.querySelector(".handout-choice").showModal();
}

// Only one challenge shows at a time on a slide, so paper takes the whole list from the notes.
function copyForPaper(slide) {
  const copy = stillCopy(slide);
  const note = slide.querySelector(".notes .also-printed");
  if (!note) return copy;
  // Hidden, not removed: a widget without goals would show more than the room saw.
  for (const single of copy.querySelectorAll(".challenges, .ba-goals"))
    single.style.display = "none";
  const isOnNextSlide =
    note.querySelector("ol") && slide.nextElementSibling?.querySelector(".answered");
  const isSplit = slide.nextElementSibling?.dataset.planned === slide.dataset.planned;
  if (!isOnNextSlide && !isSplit) copy.querySelector(".body").append(note.cloneNode(true));
  return copy;
}

function handoutSlides(unused, withAnswers) {
  let slides = unused.map(stillCopy);
  slides.forEach((slide, index) => {
    slide.dataset.number = index + 1;
  });
  if (!withAnswers)
    slides = slides.filter((slide) => !slide.matches(ANSWERS) && dropAnswers(slide));
  const titles = slides.map((slide) => slide.querySelector(":scope > h2")?.textContent);
  slides.forEach((slide, index) => {
    slide.classList.toggle("same-title", index > 0 && titles[index] === titles[index - 1]);
  });
  return slides;
}

/** Returns whether anything is left to read. */
function dropAnswers(slide) {
  for (const answer of slide.querySelectorAll(ANSWERS)) answer.remove();
  const body = slide.querySelector(".body");
  return body.textContent.trim() !== "" || body.querySelector("img, svg") !== null;
}
