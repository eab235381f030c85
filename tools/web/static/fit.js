// Makes each slide fit, in the fonts of the machine that shows it. Type shrinks only a little;
// what still doesn't fit moves on to a further slide.
"use strict";

const TEXT_SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.76];
const CODE_SCALES = [...TEXT_SCALES, 0.73];
// Widgets and tables of results can't be split, so they may go lower.
const WHOLE_SCALES = [...CODE_SCALES, 0.7, 0.67, 0.64, 0.6];
const SMALLEST_TYPE = { ".code": 22, ".formula": 36, ".table": 25, ".printed, .rich": 18 }; // px

const bodyOf = (slide) => slide.querySelector(".body");
const fits = (slide) => bodyOf(slide).scrollHeight <= bodyOf(slide).clientHeight;

function isTooWide(block) {
  const padding = 2 * parseFloat(getComputedStyle(block).paddingRight);
  const reachesIntoPadding = block.firstElementChild?.offsetWidth > block.clientWidth - padding + 1;
  return reachesIntoPadding || block.scrollWidth > block.clientWidth;
}

// What is too wide gets smaller type, and wraps if that isn't enough.
function fitWidth(block, smallest) {
  block.style.fontSize = "";
  block.classList.remove("wraps");
  let size = Math.ceil(parseFloat(getComputedStyle(block).fontSize));
  while (isTooWide(block) && size > smallest) block.style.fontSize = `${--size}px`;
  if (!isTooWide(block)) return;
  block.classList.add("wraps");
  if (block.matches(".code, .table")) block.style.fontSize = ""; // It wraps anyway, so it may stay large.
}

function fitWidths(slide) {
  for (const [selector, smallest] of Object.entries(SMALLEST_TYPE)) {
    for (const block of bodyOf(slide).querySelectorAll(selector)) fitWidth(block, smallest);
  }
}

function shrinkToFit(slide, scales) {
  return scales.some((scale) => {
    slide.style.setProperty("--scale", scale);
    fitWidths(slide);
    return slide.matches(".live-slide") ? narrowToFit(slide) : fits(slide);
  });
}

// Some widgets' pictures grow taller as they grow wider, so a narrower one may keep larger type.
function narrowToFit(slide) {
  return [100, 94, 88, 82, 75].some((percent) => {
    slide.querySelector(".widget").style.width = `${percent}%`;
    slide.querySelector(".ba").dispatchEvent(new Event("ba-resize"));
    return fits(slide);
  });
}

// The items, rows or lines between which a block may break.
function partsOf(block) {
  const holder = block.matches("ul, ol") ? block : block.querySelector("ul, ol, tbody, pre > *");
  return holder && !block.querySelector(".ba") && !block.matches("blockquote") ? [...holder.children] : [];
}

// How many of the elements fit on the slide, counting from the first.
function countFitting(slide, elements) {
  let count = elements.length;
  while (count > 0 && !fits(slide)) elements[--count].style.display = "none";
  for (const element of elements) element.style.display = "";
  return count;
}

// Leaves the block an even share of its parts, and returns a copy that holds the rest.
function splitBlock(slide, block) {
  const parts = partsOf(block);
  const most = Math.max(1, countFitting(slide, parts));
  const pages = Math.ceil(parts.length / most);
  // Code breaks between functions where it can, and the blank lines there are dropped.
  const isBlank = (part) => block.matches(".code") && part?.textContent.trim() === "";
  const gap = parts.findLastIndex((part, i) => i <= most && isBlank(part) && isBlank(parts[i + 1]));
  const kept = gap > 0 ? gap : Math.ceil(parts.length / pages);
  if (kept === parts.length) return [];
  const rest = block.cloneNode(true);
  const list = parts[0].parentElement;
  if (list.matches("ol")) partsOf(rest)[0].parentElement.start = list.start + kept;
  for (const part of partsOf(rest).slice(0, gap > 0 ? gap + 2 : kept)) part.remove();
  for (const part of parts.slice(kept)) part.remove();
  return [rest];
}

// Takes what is too much off the slide: whole blocks if it can, never a lead-in from its block.
function takeExcess(slide) {
  const blocks = [...bodyOf(slide).children];
  let kept = countFitting(slide, blocks);
  if (kept > 0 && blocks[kept - 1].matches("p:not(.task)")) kept -= 1;
  const mustSplit = kept === 0;
  if (mustSplit) kept = blocks[0].matches("p") && blocks.length > 1 ? 2 : 1;
  const excess = blocks.slice(kept);
  for (const block of excess) block.remove();
  const canSplit = mustSplit && partsOf(blocks[kept - 1]).length > 1;
  return canSplit ? [...splitBlock(slide, blocks[kept - 1]), ...excess] : excess;
}

function continuation(slide, blocks) {
  const next = slide.cloneNode(true);
  bodyOf(next).replaceChildren(...blocks);
  // Turning the page is already a step.
  blocks[0].classList.remove("fragment");
  blocks[0].querySelector(":scope > li:first-child")?.classList.remove("fragment");
  return next;
}

function scalesFor(slide) {
  const isOneResult = bodyOf(slide).children.length === 1 && bodyOf(slide).querySelector(".rich");
  if (slide.matches(".live-slide, .question-slide") || isOneResult) return WHOLE_SCALES;
  if (bodyOf(slide).querySelector(".answered > li + li")) return TEXT_SCALES.slice(0, 3);
  return slide.matches(".code-slide") ? CODE_SCALES : TEXT_SCALES;
}

// A narrow output can stand beside tall code, rather than alone on the next slide.
function fitsSideBySide(slide) {
  if (!bodyOf(slide).querySelector(".code + .fragment:last-child > .printed")) return false;
  slide.classList.add("side-by-side");
  if (shrinkToFit(slide, CODE_SCALES) && !slide.querySelector(".wraps")) return true;
  slide.classList.remove("side-by-side");
  return shrinkToFit(slide, CODE_SCALES);
}

function fitSlide(slide) {
  if (shrinkToFit(slide, scalesFor(slide)) || fitsSideBySide(slide)) return;
  if (slide.matches(".live-slide, .title-slide")) return;
  const excess = takeExcess(slide);
  shrinkToFit(slide, scalesFor(slide)) || shrinkToFit(slide, WHOLE_SCALES);
  if (excess.length) slide.after(continuation(slide, excess));
}

function fitSlides() {
  let slide = document.querySelector(".slides > section");
  for (; slide; slide = slide.nextElementSibling) {
    slide.style.display = "flex"; // reveal.js hides slides, and a hidden one has no size.
    fitSlide(slide);
    slide.style.display = "";
  }
}

// A widget may grow as it is used. It never grows back, which would shift it under the pointer.
function keepWidgetsFitting() {
  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const slide = target.closest("section");
      const scale = Number(slide.style.getPropertyValue("--scale"));
      const noLarger = WHOLE_SCALES.filter((each) => each <= scale);
      if (!fits(slide)) requestAnimationFrame(() => shrinkToFit(slide, noLarger));
    }
  });
  for (const widget of document.querySelectorAll(".widget")) observer.observe(widget);
}
