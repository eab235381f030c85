// One spelling for all the ways to write a word. Search applies it to the book and the query alike.
import { simplified } from "./simplified.js";

// A Chinese character is a word by itself. "Pre-trained" is one word, as "pretrained" is.
const WORD =
  /\p{sc=Han}|(?:(?:pre|over|under|multi|sub|hyper|re|mis|up|down)-)?[a-z\d\p{sc=Greek}]+(?:[./]\d+)?(?:['’][st]\b)?/giu;

// In turn: American spelling, plurals, other endings, and what those leave behind.
const ENDINGS = [
  [/(?<=...[iy])s(?=(e[sdr]?|ing|ations?)$)/, "z"],
  [/(?<=...)our(?=(s|ed|ing)?$)/, "or"],
  [/(?<=matr)ices$/, "ix"],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^siu]|\d)s$/, ""],
  [/(?<=[aeiouy].+)(ing|(?<!e)ed)$/, ""],
  [/(?<=...(at|ct))ion$/, ""],
  [/(?<=iz)at$/, ""],
  [/(?<=...)e$/, ""],
  [/(?<=..([b-df-hj-np-rt-z]))\1$/, ""],
];
const stems = new Map();

function stem(word) {
  if (!stems.has(word)) {
    const plain = simplified(word.toLowerCase().replace(/-|['’]s?/g, ""));
    const shortened = ENDINGS.reduce((rest, [ending, by]) => rest.replace(ending, by), plain);
    stems.set(word, shortened);
  }
  return stems.get(word);
}

export const isChinese = (text) => /\p{sc=Han}/u.test(text);

/** Each word of a text: as written, its stem, and where it starts. */
export const wordsOf = (text) =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ word, stem: stem(word), index }));

/** Each stem between brackets, so that `includes` finds whole words and phrases alone. */
export const spell = (words) => words.map((each) => `[${each.stem}]`).join("");
export const spelled = (text) => spell(wordsOf(text));

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
export function distance(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= one.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= other.length; j++) {
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        rows[i - 1][j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1),
        isSwap ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[one.length][other.length];
}
