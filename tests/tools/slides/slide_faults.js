// What is wrong with a slide as it is drawn, whatever fit.js believes.

const LEAST_TYPE = 24;

/** Visits each slide with every step shown, and returns the first fault of each. */
window.deckFaults = () =>
  Reveal.getSlides().flatMap((slide, number) => {
    Reveal.slide(number, 0, slide.querySelectorAll(".fragment").length);
    const body = slide.querySelector(".body");
    const room = body.getBoundingClientRect();
    const [fault] = [
      ...(room.right > 1280 || room.bottom > 720 || !room.height ? ["is off screen"] : []),
      ...(!body.children.length || body.querySelector(".ba-embed:empty") ? ["is empty"] : []),
      ...overflows(body, room),
      ...cutWords(slide),
      ...smallType(slide),
      ...smallFigures(slide),
    ];
    return fault ? [`slide ${number + 1} ${fault}: ${body.textContent.slice(0, 50)}`] : [];
  });

/** The same for the handout, where the room is the width between the page's margins. */
window.handoutFaults = (pageWidth, pageHeight) =>
  [...document.querySelectorAll(".handout section")].flatMap((slide) => {
    const room = slide.getBoundingClientRect();
    const [fault] = [
      ...(room.width > pageWidth || room.height > pageHeight ? ["is larger than a page"] : []),
      ...overflows(slide, room),
      ...cutWords(slide),
    ];
    return fault ? [`slide ${slide.dataset.number} ${fault}`] : [];
  });

function* overflows(holder, room) {
  for (const part of holder.querySelectorAll(":not(.ba *, svg *, math *)")) {
    const box = part.getBoundingClientRect();
    const beyond = Math.max(
      room.left - box.left,
      box.right - room.right,
      room.top - box.top,
      box.bottom - room.bottom,
    );
    const allowed = getComputedStyle(part).display === "inline" ? 8 : 1;
    if (box.width && beyond > allowed) yield `overflows by ${Math.round(beyond)} px`;
  }
}

// Chromium lets a formula's words wrap, and then draws only their first line.
function* cutWords(slide) {
  const ruler = document.createElement("canvas").getContext("2d");
  for (const words of slide.querySelectorAll("mtext")) {
    const { fontSize, fontFamily } = getComputedStyle(words);
    ruler.font = `${fontSize} ${fontFamily}`;
    const whole = ruler.measureText(words.textContent.trim()).width * scaleOf(words);
    const shown = words.getBoundingClientRect().width;
    if (shown && shown < 0.9 * whole) yield `cuts “${words.textContent}” short`;
  }
}

function* smallType(slide) {
  for (const part of slide.querySelectorAll(":not(footer, footer *)")) {
    const box = part.getBoundingClientRect();
    // Text for screen readers is kept in a box of one pixel.
    if (box.height <= 1 || part.closest(".ba-spoken")) continue;
    for (const pseudo of [null, "::before", "::after"]) {
      const style = getComputedStyle(part, pseudo);
      const text = pseudo ? /^"(.+)"/.exec(style.content)?.[1] : ownText(part);
      if (!text?.trim()) continue;
      const size = Number.parseFloat(style.fontSize) * scaleOf(part);
      if (size < LEAST_TYPE - 0.05) yield `has “${text.trim()}” in ${size.toFixed(1)} px type`;
    }
  }
}

// A picture's text can't be measured, so it is taken to be matplotlib's 10 pt, at 100 dpi.
function* smallFigures(slide) {
  for (const image of slide.querySelectorAll(".body .plot img")) {
    const drawnHeight = getComputedStyle(image).getPropertyValue("--drawn-height");
    const shownHeight = Math.min(
      image.height,
      (image.width * image.naturalHeight) / image.naturalWidth,
    );
    const scale = shownHeight / (Number.parseFloat(drawnHeight) || image.naturalHeight);
    const size = ((10 * 100) / 72) * scale;
    if (size < LEAST_TYPE - 0.05) yield `has a figure in ${size.toFixed(1)} px type`;
  }
}

function ownText(part) {
  if (part.matches("select, input[type=number], input[type=text]")) return part.value;
  const texts = [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  return texts.map((node) => node.data).join("");
}

function scaleOf(part) {
  const lengthOf = ({ a, b }) => Math.hypot(a, b);
  if (part instanceof SVGGraphicsElement) return lengthOf(part.getScreenCTM());
  let scale = part.currentCSSZoom;
  for (let each = part; each; each = each.parentElement) {
    const style = getComputedStyle(each);
    scale *= lengthOf(new DOMMatrix(style.transform)) * (Number.parseFloat(style.scale) || 1);
  }
  return scale;
}

// projected_widgets.js measures with these too.
Object.assign(window, { smallType, scaleOf });
