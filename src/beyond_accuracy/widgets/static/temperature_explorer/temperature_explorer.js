// One slider softens or sharpens every probability. The diagram moves, and the answers don't.
import { slider } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { goalStrip } from "../kit/goals.js";
import { columns, figure, frame, reading, score, stack } from "../kit/layout.js";
import { plot, polyline } from "../kit/plot.js";
import { fixed, percent } from "../kit/text.js";
import { unpack } from "../maths/packed.js";

const [COLDEST, HOTTEST, STEP] = [0.25, 4, 0.05];
const BINS = 10;

export function draw(view) {
  const { t, state } = view;
  const run = view.memo("run", [state._probabilities, state._true], () => ({
    logs: Float64Array.from(unpack(state._probabilities), Math.log),
    truth: unpack(state._true),
  }));
  const now = atTemperature(run, state.temperature);
  return frame(
    { title: t("Turn the temperature", "調整溫度") },
    columns(
      "1.25fr 1fr",
      diagram(view, now.bins),
      stack(
        slider(view, {
          ...{ label: t("Temperature", "溫度"), value: state.temperature },
          ...{ min: COLDEST, max: HOTTEST, step: STEP },
          onChange: (temperature) => view.set({ temperature }),
        }),
        h(
          "div.ba-figures",
          score(view, { name: "claimed", label: t("It claims", "平均把握"), value: now.claimed }),
          score(view, { name: "accuracy", label: t("It is right", "正確率"), value: now.accuracy }),
          figure({ name: "log-loss", label: t("Log loss", "對數損失"), text: fixed(now.loss, 3) }),
        ),
        reading(verdict(view, now)),
      ),
    ),
    state.goals && goalStrip(view, goals(view, run, now)),
  );
}

/** Accuracy, mean top probability, log loss, and the cases binned by their top probability. */
export function atTemperature({ logs, truth }, temperature) {
  const classes = logs.length / truth.length;
  const bins = Array.from({ length: BINS }, () => ({ cases: 0, claimed: 0, right: 0 }));
  let loss = 0;
  truth.forEach((label, index) => {
    const row = logs.subarray(index * classes, (index + 1) * classes);
    let top = 0;
    for (let i = 1; i < classes; i++) if (row[i] > row[top]) top = i;
    let total = 0;
    for (let i = 0; i < classes; i++) total += Math.exp((row[i] - row[top]) / temperature);
    // Like scikit-learn, this takes a probability of 0 for the smallest step that a float has.
    const toTheTruth = Math.exp((row[label] - row[top]) / temperature) / total;
    loss -= Math.log(Math.max(toTheTruth, Number.EPSILON));
    const bin = bins[Math.ceil(BINS / total) - 1];
    bin.cases += 1;
    bin.claimed += 1 / total;
    bin.right += top === label;
  });
  const mean = (name) => bins.reduce((sum, bin) => sum + bin[name], 0) / truth.length;
  return { bins, loss: loss / truth.length, claimed: mean("claimed"), accuracy: mean("right") };
}

function diagram({ t, isProjected }, bins) {
  const filled = bins.filter(({ cases }) => cases > 0);
  const all = filled.reduce((sum, { cases }) => sum + cases, 0);
  const options = {
    label: t(
      "Reliability diagram of the top probability. A larger dot holds more cases.",
      "最高機率的可靠度圖。圓點越大，案例越多。",
    ),
    ...(isProjected ? { width: 370, height: 275 } : { width: 400, height: 290 }),
    x: { label: t("Its top probability (larger dot: more cases)", "最高機率（點越大，案例越多）") },
    y: { label: t("Right", "答對的比例") },
  };
  return plot(options, (x, y) => {
    const centres = filled.map((bin) => [x(bin.claimed / bin.cases), y(bin.right / bin.cases)]);
    return [
      h("path.ba-guide", { d: `M${x(0)} ${y(0)}L${x(1)} ${y(1)}` }),
      h("path.ba-curve.ba-thin", { d: polyline(centres) }),
      centres.map(([cx, cy], index) =>
        h("circle.ba-dot", { cx, cy, r: 2 + 12 * Math.sqrt(filled[index].cases / all) }),
      ),
    ];
  });
}

function verdict({ t }, { claimed, accuracy }) {
  const points = fixed(100 * Math.abs(claimed - accuracy), 1);
  if (Number(points) < 2) {
    return t("On average, it is as sure as it is right.", "平均來說，它的把握和正確率相符。");
  }
  return claimed > accuracy
    ? t(`It is too sure, by ${points} points.`, `它太有把握，高估了 ${points} 個百分點。`)
    : t(`It is too modest, by ${points} points.`, `它太謙虛，低估了 ${points} 個百分點。`);
}

function goals(view, run, now) {
  const { t, state } = view;
  // Log loss has one valley, so the lowest point is one whose neighbours are both higher.
  const isLowest = [-STEP, STEP].every(
    (step) => atTemperature(run, state.temperature + step).loss >= now.loss,
  );
  const accuracy = percent(view, now.accuracy);
  return [
    {
      id: "lowest-loss",
      ask: t("find the lowest log loss.", "找出最低的對數損失。"),
      reached: isLowest,
      shown: t(
        `One number brought the dots to the diagonal, and accuracy is still ${accuracy}.`,
        `只調一個數字，圓點就貼近了對角線，正確率仍然是 ${accuracy}。`,
      ),
    },
    {
      id: "claims-90",
      ask: t("make it claim 90%.", "讓它的平均把握達到 90%。"),
      reached: now.claimed >= 0.9,
      shown: t(
        `It sounds surer, and is right just as often: ${accuracy}.`,
        `口氣變大了，正確率卻還是 ${accuracy}。`,
      ),
    },
    {
      id: "too-modest",
      ask: t("make it too modest by 20 points.", "讓它低估自己 20 個百分點。"),
      reached: now.accuracy - now.claimed >= 0.2,
      shown: t(
        "Log loss punishes needless doubt too. Only the truth scores best.",
        "沒必要的猶豫也會讓對數損失變差，照實說才最划算。",
      ),
    },
  ];
}
