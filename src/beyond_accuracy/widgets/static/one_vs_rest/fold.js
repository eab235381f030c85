// Shows where the cells of a large matrix go, by flying a copy of each into its cell of the 2×2.
import { OUTCOMES } from "../kit/icons.js";

const FLIGHT = { duration: 650, easing: "cubic-bezier(0.5, 0, 0.2, 1)", fill: "both" };
const PAUSE_BETWEEN_OUTCOMES = 160;

export function showFold(root) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const card = root.getBoundingClientRect();
  const scale = card.width / root.offsetWidth; // a slide may be scaled
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [left, top] = [x + width / 2 - card.x, y + height / 2 - card.y];
    return { left: `${left / scale}px`, top: `${top / scale}px` };
  };
  const layer = document.createElement("div");
  layer.ariaHidden = "true";
  const flights = OUTCOMES.flatMap((outcome, turn) => {
    const target = centre(root.querySelector(`[data-outcome=${outcome}] .ba-big`));
    return [...root.querySelectorAll(`.ba-folded.ba-${outcome}`)].map((cell) => {
      const copy = layer.appendChild(document.createElement("span"));
      Object.assign(copy, { className: `ba-flying ba-${outcome}`, textContent: cell.textContent });
      const path = [{ ...centre(cell), opacity: 0 }, { opacity: 1 }, { ...target, opacity: 0 }];
      return copy.animate(path, { ...FLIGHT, delay: turn * PAUSE_BETWEEN_OUTCOMES }).finished;
    });
  });
  root.append(layer);
  Promise.allSettled(flights).then(() => layer.remove());
}
