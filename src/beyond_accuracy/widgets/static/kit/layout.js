// The frame of a widget, and the pieces of text and figures inside it.
import { h } from "./dom.js";
import { percent } from "./text.js";

/**
 * The card: a title, an optional hint under it, optional tools beside it, and the content.
 * A slide drops the hint, and the reading above goals, unless `projects` names them: "hint reading".
 */
export const frame = ({ title, hint, tools, projects }, ...content) =>
  h(
    "div.ba-frame",
    { role: "group", "aria-label": title, "data-projects": projects },
    h(
      "div.ba-head",
      h("div.ba-heading", h("p.ba-title", title), hint && h("p.ba-hint", hint)),
      tools && h("div.ba-tools", tools),
    ),
    content,
  );

/** Side by side when there is room, else stacked. `widths` is a grid template: "3fr 2fr". */
export const columns = (widths, ...parts) =>
  h("div.ba-columns", { style: { "--widths": widths } }, parts);

export const stack = (...parts) => h("div.ba-stack", parts);

/** A card within the card, with a title and perhaps one tool. */
export const panel = ({ title, tool, isChosen }, ...content) =>
  h(
    "div.ba-panel",
    { class: isChosen && "ba-chosen" },
    h("div.ba-panel-head", h("p.ba-panel-title", title), tool),
    content,
  );

/** The state of the widget as a sentence. Screen readers say it when it changes. */
export const reading = (...content) => h("p.ba-reading", { role: "status" }, content);

export const note = (...content) => h("p.ba-note", content);
export const spoken = (text) => h("span.ba-spoken", text);

/** A large figure under its label. Tests find it by `name`. */
export const figure = ({ name, label, text }, ...below) =>
  h(
    "div.ba-figure",
    h("span.ba-label", label),
    h("span.ba-big", { "data-value": name }, text),
    below,
  );

/** A figure for a share from 0 to 1, which may be undefined. */
export const score = (view, { name, label, value }) =>
  h(
    "span.ba-figure.ba-score",
    h("span.ba-label", label),
    h(
      "span.ba-big",
      { "data-value": name, class: Number.isNaN(value) && "ba-undefined" },
      percent(view, value),
    ),
  );

/** A bar filled to `share` (0 to 1; NaN leaves it empty). `tone`: tp, fp, fn, tn or accent. */
export const bar = (share, tone = "accent") => stackedBar([{ share, tone }]);

/** A bar of several parts, each {share, tone, faint}. The figure beside it speaks for it. */
export const stackedBar = (parts) =>
  h(
    "span.ba-bar",
    { "aria-hidden": true },
    parts.map(({ share, tone, faint }) =>
      h(`span.ba-${tone}`, {
        class: faint && "ba-faint",
        style: { width: `${100 * (share || 0)}%` },
      }),
    ),
  );
