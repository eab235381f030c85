// Scales, axes and dragging for SVG charts.
import { h } from "./dom.js";
import { decideIfSideways, land } from "./touch.js";

export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** A linear scale, with scale.invert(position). */
export function linear([d0, d1], [r0, r1]) {
  const scale = (value) => r0 + ((value - d0) / (d1 - d0)) * (r1 - r0);
  scale.invert = (position) => d0 + ((position - r0) / (r1 - r0)) * (d1 - d0);
  return scale;
}

/** The `d` of a path through [x, y] positions. */
export const polyline = (points) =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

/** An axis from 0 to 100% with few ticks. */
export const HALVES = { ticks: [0, 0.5, 1] };

const SHARES = {
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  format: (value) => `${Math.round(100 * value)}%`,
};

/**
 * A chart whose content is draw(x, y), given the two scales. `label` describes it in words.
 * An axis is {label, domain, ticks, format}, by default 0–100%; `y: null` leaves that one undrawn.
 * Text is 13 units high, so a width near 320 stays legible on a phone.
 * onDrag(x, y) gets data values as a pointer is pressed or dragged.
 */
export function plot({ label, width = 320, height = 280, x, y, margin, onDrag }, draw) {
  const edge = { left: y === null ? 20 : 58, right: 20, top: 12, bottom: 44, ...margin };
  const [xAxis, yAxis] = [
    { ...SHARES, ...x },
    { ...SHARES, ...y },
  ];
  const box = { ...edge, right: width - edge.right, bottom: height - edge.bottom };
  const xScale = linear(xAxis.domain, [box.left, box.right]);
  const yScale = linear(yAxis.domain, [box.bottom, box.top]);
  const report = (across, down) =>
    onDrag(
      clamp(xScale.invert(across * width), ...xAxis.domain),
      clamp(yScale.invert(down * height), ...yAxis.domain),
    );
  return h(
    "svg.ba-plot",
    {
      viewBox: `0 0 ${width} ${height}`,
      style: { "--units": width }, // projector.css draws every chart at one scale
      role: "img",
      "aria-label": label,
      ...(onDrag && { class: "ba-draggable", ...dragHandlers(report) }),
    },
    bottomAxis(xAxis, xScale, box),
    y !== null && leftAxis(yAxis, yScale, box),
    draw(xScale, yScale),
  );
}

/** Handlers that report the pointer as shares of the element's box, which a slide may scale. */
export function dragHandlers(report) {
  const follow = ({ currentTarget, clientX, clientY }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    report((clientX - left) / width, (clientY - top) / height);
  };
  return {
    onpointerdown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      land(event);
      if (!event.currentTarget.undecided) follow(event);
    },
    onpointermove(event) {
      const chart = event.currentTarget;
      decideIfSideways(event);
      if (chart.hasPointerCapture(event.pointerId) && !chart.undecided) follow(event);
    },
    onpointerup: (event) => event.pointerType === "touch" && follow(event),
  };
}

const bottomAxis = ({ label, ticks, format }, x, { left, right, bottom }) =>
  h(
    "g.ba-axis",
    { "text-anchor": "middle" },
    h("path.ba-axis-line", {
      d: `M${left} ${bottom}H${right}${ticks.map((tick) => `M${x(tick)} ${bottom}v4`).join("")}`,
    }),
    ticks.map((tick) => h("text", { x: x(tick), y: bottom + 19 }, format(tick))),
    h("text.ba-axis-label", { x: (left + right) / 2, y: bottom + 39 }, label),
  );

const leftAxis = ({ label, ticks, format }, y, { left, right, top, bottom }) =>
  h(
    "g.ba-axis",
    h("path.ba-grid-line", { d: ticks.map((tick) => `M${left} ${y(tick)}H${right}`).join("") }),
    ticks.map((tick) =>
      h("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, format(tick)),
    ),
    h(
      "text.ba-axis-label",
      { transform: `translate(13 ${(top + bottom) / 2}) rotate(-90)`, "text-anchor": "middle" },
      label,
    ),
  );
