// A lesson's name as a link, where there is a way to open the lesson from inside a widget.
import { h } from "./dom.js";

export function lessonLink({ isOnPage, state }, name, text) {
  if (isOnPage) return h("a.ba-lesson", { href: `${name}.html` }, text);
  if (!state._folder) return h("span", text);
  const command = {
    "data-commandlinker-command": "docmanager:open",
    "data-commandlinker-args": JSON.stringify({ path: `${state._folder}/${name}.ipynb` }),
  };
  return h("a.ba-lesson", { href: `${name}.ipynb`, ...command }, text);
}
