// What the search dialog shows for a query. This and its imports load with the indexes.
import { createSearch } from "./ranking.js";
import { spell } from "./spelling.js";

const isEnglish = document.documentElement.lang === "en";

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** The stretches of an entry's text that were sought, as [start, end], in order. */
function hitsIn({ words }, pieces) {
  const hits = [];
  words.forEach(({ stem, index }, at) => {
    for (const piece of pieces.filter((each) => each.startsWith(`[${stem}]`))) {
      const stretch = words.slice(at, at + piece.split("][").length);
      if (spell(stretch) !== piece) continue;
      const [last, end] = [hits.at(-1), stretch.at(-1).index + stretch.at(-1).word.length];
      if (last?.[1] >= index) last[1] = Math.max(last[1], end);
      else hits.push([index, end]);
    }
  });
  return hits;
}

function excerpt(entry, terms) {
  const { text, words } = entry;
  const pieces = terms.flatMap(({ ways }) => ways.flat());
  // A section that was found by its twin may have only a word of the phrase.
  const whole = hitsIn(entry, pieces);
  const hits = whole.length ? whole : hitsIn(entry, pieces.join("").match(/\[\w{4,}\]/g) ?? []);
  const length = isEnglish ? 150 : 70;
  const first = hits[0]?.[0] ?? 0;
  const wordFrom = (place) => words.find(({ index }) => index >= place)?.index ?? text.length;
  let at = first < length / 2 ? 0 : wordFrom(first - length / 4);
  const end = wordFrom(at + length);
  const parts = at ? ["…"] : [];
  for (const [from, to] of hits.filter(([from]) => from < end)) {
    parts.push(text.slice(at, from), element("mark", text.slice(from, to)));
    at = to;
  }
  return [...parts, text.slice(at, end).trimEnd(), end < text.length ? "…" : ""];
}

function resultItem(entry, terms) {
  const title = [entry.page, entry.heading].filter(Boolean).join(" › ");
  const link = element("a", element("b", title), ...excerpt(entry, terms));
  link.href = entry.address;
  return element("li", link);
}

function report({ found, terms, mends, isPartial }, words) {
  if (!found.length) return words.none;
  const added = terms.filter(({ isAdded }) => isAdded).map(({ term }) => term);
  const also = [...new Set([...mends, ...added])].map((term) => words.term.replace("{}", term));
  const count = (isPartial ? words.partial : words.count).replace("{}", found.length);
  return [count, ...also].join(isEnglish ? " " : "");
}

/** Takes the reader's index, then the other. Gives answer(query, words), with the dialog's words. */
window.searchAnswerer = (indexes) => {
  const search = createSearch(...indexes);
  return (query, words) => {
    const result = search(query);
    const items = result.found.map((entry) => resultItem(entry, result.terms));
    return { items, said: query.trim() ? report(result, words) : "" };
  };
};
