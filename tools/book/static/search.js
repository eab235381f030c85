// Search over every section of both editions, fetched when the reader first asks.
import { root } from "./book.js";

const QUESTION_WORDS = /^what is |什麼是|是什麼/;
const fold = (text) => text.toLowerCase();

function loadIndex(language) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `../${language}/search-index.js`;
    script.onload = () => {
      const { entries, names } = searchIndexes[language];
      resolve({ entries: entries.map((entry) => ({ ...entry, language })), names });
    };
    script.onerror = reject;
    document.head.append(script);
  });
}

// Chinese has no spaces between words, so a run of it is sought as overlapping pairs of characters.
function termsOf(query) {
  const words = fold(query.normalize("NFKC")).match(/\p{sc=Han}+|[a-z\d_\p{sc=Greek}]+(?:[./]\d+)?/gu);
  return (words ?? []).map((word) => {
    const isLongChinese = /\p{sc=Han}{3}/u.test(word);
    const pairs = [...word.slice(1)].map((character, i) => word[i] + character);
    return { word, pieces: isLongChinese ? pairs : [word] };
  });
}

// Each thing sought is a list of terms, any of which will do: what was typed and, for a name
// that the edition knows, its own term. The longest name wins, so "true positive rate" stays whole.
function soughtIn(query, names) {
  const known = Object.keys(names).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(${known.map((name) => name.replace(/^\w.*\w$/, "\\b$&\\b")).join("|")})`);
  const words = fold(query.normalize("NFKC")).replace(/[\s-]+/g, " ").replace(QUESTION_WORDS, "");
  return words.split(pattern).flatMap((part, i) => {
    if (i % 2 === 0) return termsOf(part).map((term) => [term]);
    const { term, lesson } = names[part];
    const [word, isOwn] = [fold(term), fold(term).replace("-", " ") === part];
    const own = { word, pieces: [word], lesson, addedTerm: isOwn ? null : term };
    // A short abbreviation is inside too many words: "ap" in "gap".
    return isOwn || /^\w{1,3}$/.test(part) ? [[own]] : [[own, { word: part, pieces: [part] }]];
  });
}

// 0 unless the entry has most of every term. Whole terms, headings and repeats count for more.
function relevance(entry, sought) {
  const title = fold(entry.heading || entry.page);
  const text = fold(`${entry.page} ${entry.heading} ${entry.text}`);
  const score = ({ word, pieces, lesson }) => {
    const share = (of) => pieces.filter((piece) => of.includes(piece)).length / pieces.length;
    if (share(text) <= 0.5) return 0;
    const repeats = Math.min(text.split(word).length - 1, 5);
    const isItsLesson = entry.address.startsWith(`${lesson}-`);
    return 5 * isItsLesson + share(text) + repeats + 6 * share(title) + 3 * share(fold(entry.page));
  };
  const scores = sought.map((terms) => Math.max(...terms.map(score)));
  return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 0);
}

function bestEntries(entries, sought) {
  return entries
    .map((entry) => ({ entry, score: relevance(entry, sought) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function excerpt({ text, language }, terms) {
  // Pairs overlap, so each may run on into the next one's last character.
  const runOn = (piece, i, pieces) =>
    piece + pieces.slice(i + 1).reduceRight((rest, next) => `(?:${next[1]}${rest})?`, "");
  const sought = terms.flatMap(({ pieces }) => pieces.map(runOn));
  const pattern = new RegExp(`(${sought.join("|").replaceAll(".", "\\.")})`, "i");
  const length = language === "en" ? 150 : 70;
  const first = text.search(pattern);
  const start = first < length / 2 ? 0 : Math.round(first - length / 4);
  const shown = text.slice(start, start + length);
  const parts = (start ? shown.replace(/^\w*/, "…") : shown).split(pattern);
  const marked = parts.map((part, i) => (i % 2 ? element("mark", part) : part));
  return start + length < text.length ? [...marked, "…"] : marked;
}

function resultItem(entry, terms) {
  const title = [entry.page, entry.heading].filter(Boolean).join(" › ");
  const link = element("a", element("b", title), ...excerpt(entry, terms));
  link.href = `../${entry.language}/${entry.address}`;
  link.lang = entry.language;
  return element("li", link);
}

function setUpSearch() {
  const dialog = document.getElementById("search");
  const [input, status, list] = dialog.querySelectorAll("input, [role=status], ol");
  const languages = [root.lang, document.getElementById("language-switch").lang];
  let loading;

  async function showResults() {
    const indexes = await (loading ??= Promise.all(languages.map(loadIndex))).catch(() => null);
    if (!indexes) {
      loading = undefined;
      status.textContent = dialog.dataset.failed;
      return;
    }
    const answers = indexes.map(({ entries, names }) => {
      const sought = soughtIn(input.value, names);
      return { terms: sought.flat(), found: bestEntries(entries, sought) };
    });
    // The other edition answers when this one can't, as for a Chinese word on an English page.
    const { terms, found } = answers.find((each) => each.found.length) ?? answers[0];
    list.replaceChildren(...found.map((entry) => resultItem(entry, terms)));
    const report = found.length ? dialog.dataset.count.replace("{}", found.length) : dialog.dataset.none;
    const said = terms.filter((term) => term.addedTerm).map((term) => dialog.dataset.term.replace("{}", term.addedTerm));
    status.textContent = input.value.trim() ? [report, ...said].join(root.lang === "en" ? " " : "") : "";
  }

  document.getElementById("search-button").addEventListener("click", () => {
    dialog.showModal();
    showResults();
  });
  input.addEventListener("input", showResults);
  input.addEventListener("keydown", (event) => {
    // While Chinese is being composed, Enter picks a character.
    if (event.key === "Enter" && !event.isComposing) list.querySelector("a")?.click();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || event.target.closest("a, button")) dialog.close();
  });
}

addEventListener("DOMContentLoaded", setUpSearch);
