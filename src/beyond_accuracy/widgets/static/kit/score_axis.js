// Where a score lies along an axis from 0 to 1, and the threshold's slider along the same axis.
import { numberField, range, slider } from "./controls.js";
import { h } from "./dom.js";

// The log axis runs evenly below this score, so that it has a place for 0.
const KNEE = 0.001;
const LOG_STEPS = 300;

const withTicks = (axis, scores, few) => ({
  ...axis,
  ticks: scores.map(axis.placeOf),
  fewTicks: few.map(axis.placeOf),
  format: (place) => String(axis.scoreAt(place)),
});

const AXES = {
  linear: withTicks(
    { placeOf: (score) => score, scoreAt: (place) => Math.round(1000 * place) / 1000 },
    [0, 0.25, 0.5, 0.75, 1],
    [0, 0.5, 1],
  ),
  log: withTicks(
    {
      placeOf: (score) => Math.log1p(score / KNEE) / Math.log1p(1 / KNEE),
      scoreAt: (place) => Number((KNEE * Math.expm1(place * Math.log1p(1 / KNEE))).toPrecision(3)),
    },
    [0, 0.003, 0.01, 0.03, 0.1, 0.3, 1],
    [0, 0.03, 1],
  ),
};

/** An axis for plot(), whose values are places: placeOf(score) and scoreAt(place) convert. */
export const scoreAxis = (view) => AXES[view.state.scale];

/** `step` is that of a linear track. Any threshold can be typed. */
export function thresholdSlider(view, value, step = 0.001) {
  const label = view.t("Threshold", "門檻");
  const onChange = (threshold) => view.set({ threshold });
  const field = { label, value, max: 1, onChange };
  if (view.state.scale === "linear") return slider(view, { ...field, step });
  return h(
    "div.ba-slider.ba-accent",
    h("span.ba-slider-label", view.t("Threshold (log scale)", "門檻（對數刻度）")),
    h("span.ba-slider-value", numberField(view, { ...field, step: "any" })),
    range({
      label,
      value: Math.round(LOG_STEPS * AXES.log.placeOf(view.state.threshold)),
      max: LOG_STEPS,
      valueText: String(value),
      onChange: (index) => onChange(AXES.log.scoreAt(index / LOG_STEPS)),
    }),
  );
}
