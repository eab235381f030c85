// Charts that span a widget are drawn at its real width, so their text keeps one size everywhere.
import { h } from "./dom.js";
import { numberField, range } from "./controls.js";
import { clamp } from "./plot.js";

/** The width inside the frame, in chart units. The widget redraws when it changes. */
export function chartWidth(view) {
  if (view.isProjected) return 650; // Every slide gives a widget the same room.
  view.memo("resize observer", [], () => {
    const { root } = view;
    const measure = () => {
      const ems = root.clientWidth / parseFloat(getComputedStyle(root).fontSize);
      const width = Math.max(300, Math.round(15 * (ems - 2.9)));
      if (ems > 0 && width !== view.local.width) view.setLocal({ width });
    };
    // A redraw inside the observer's own call would resize what it watches.
    new ResizeObserver(() => requestAnimationFrame(measure)).observe(root);
    // A slide tries several sizes within one frame, and needs the height at each.
    root.addEventListener("ba-resize", measure);
  });
  return view.local.width ?? 860;
}

export const isNarrow = (view) => chartWidth(view) < 15 * (46 - 2.9);

export const isPhone = (view) => chartWidth(view) < 15 * (30 - 2.9);

/** A slider over round values that grow by factors. Any value in range can still be typed. */
export function steppedSlider(view, { steps, unit, ...field }) {
  const { label, value, onChange } = field;
  const above = steps.findIndex((step) => step >= value - 1e-9);
  return h(
    "div.ba-slider.ba-accent",
    h("span.ba-slider-label", label),
    h("span.ba-slider-value", numberField(view, field), unit),
    range({
      label,
      value: clamp(above < 0 ? Infinity : above, 0, steps.length - 1),
      max: steps.length - 1,
      valueText: `${value}${unit ?? ""}`,
      onChange: (index) => onChange(steps[index]),
    }),
  );
}
