// Reads what was typed as a list of things sought: the course's terms, and other words.
import { distance, isChinese, spell, spelled, wordsOf } from "./spelling.js";

// Words that ask a question, and don't say what it is about.
const FILLERS =
  `a an the of in on to for with and or vs versus is are do does did i my we you it can
  should what why how when which between difference explain meaning definition define example
  calculate compute formula use 為什麼 什麼是 是什麼 什麼 怎麼算 怎麼 怎樣 如何 意思 定義 差別 區別
  差異 計算 公式 的 和 與 跟 或 是 嗎 呢 會 要`
    .split(/\s+/)
    .map(spelled);
const MOST_WORDS = 60;

/** The book's words but the Chinese, commonest first: each stem, with a way to write it. */
export function vocabularyOf(words) {
  const found = new Map();
  for (const { word, stem } of words) {
    if (!found.has(stem)) found.set(stem, { word: word.toLowerCase(), count: 0 });
    found.get(stem).count++;
  }
  const latin = [...found].filter(([stem]) => !isChinese(stem));
  return new Map(latin.sort((a, b) => b[1].count - a[1].count));
}

/** For a word that the book lacks: a word that it begins, two that it joins, or one nearly alike. */
function mended({ word, stem }, vocabulary) {
  if (vocabulary.has(stem) || !/^[a-z]{2,30}$/.test(stem)) return undefined;
  const typed = word.toLowerCase();
  const known = [...vocabulary];
  const begun = known.find(([, each]) => each.word.startsWith(typed));
  if (begun) return begun[1].word;
  const within = (slips) => known.find(([each]) => distance(each, stem) <= slips)?.[1].word;
  const halves = [...typed].map((_, at) => `${typed.slice(0, at)} ${typed.slice(at)}`).slice(3, -2);
  return (
    (stem.length >= 5 && within(1)) ||
    halves.find((both) => wordsOf(both).every((each) => vocabulary.has(each.stem))) ||
    (stem.length >= 8 && within(2))
  );
}

/** Chinese has no spaces between words, so a run of it is sought as overlapping pairs. */
function plainTerm(words) {
  const pairs = words.slice(1).map((word, i) => spell([words[i], word]));
  return { ways: [words.length > 2 ? pairs : [spell(words)]] };
}

function namedTerm(words, { term, lesson }) {
  const [own, typed] = [spelled(term), spell(words)];
  if (own === typed) return { ways: [[own]], lesson, term };
  return { ways: [[own], [typed]], lesson, term, isAdded: true };
}

/** The longest name wins, so that "true positive rate" stays whole. */
function termsIn(words, names) {
  const [terms, run] = [[], []];
  const endRun = () => run.length && terms.push(plainTerm(run.splice(0)));
  const isKnown = (phrase) => names.has(spell(phrase)) || FILLERS.includes(spell(phrase));
  for (let at = 0; at < words.length; ) {
    const phrases = words.slice(at, at + 8).map((_, more) => words.slice(at, at + more + 1));
    const phrase = phrases.findLast(isKnown);
    const [word, last] = [words[at], run.at(-1)];
    if (phrase || !isChinese(word.stem) || last?.index + 1 !== word.index) endRun();
    if (!phrase) run.push(word);
    else if (names.has(spell(phrase))) terms.push(namedTerm(phrase, names.get(spell(phrase))));
    if (!isChinese(word.stem)) endRun();
    at += phrase?.length ?? 1;
  }
  endRun();
  return terms;
}

/**
 * Gives {terms, phrase, mends}. A term has `ways`, any of which will do, and each way is a list of
 * spelled pieces. One that the edition knows by name has its own `term` for it, and its `lesson`.
 */
export function readQuery(query, names, vocabulary) {
  const plain = query
    .normalize("NFKC")
    .replace(/\b(sklearn|metrics|model_selection|np|ba)\./gi, "")
    .replace(/\b(pre|multi|sub|hyper) |\b(over|under) (?=fit|sampl)/gi, "$1$2");
  const typed = wordsOf(plain).slice(0, MOST_WORDS);
  const mends = typed.map((word) => !FILLERS.includes(spell([word])) && mended(word, vocabulary));
  const words = typed.flatMap((word, i) => (mends[i] ? wordsOf(mends[i]) : word));
  const terms = termsIn(words, names);
  return {
    terms: terms.length || !words.length ? terms : [{ ways: [[spell(words)]] }], // Fillers alone.
    phrase: spell(words),
    mends: mends.filter(Boolean),
  };
}
