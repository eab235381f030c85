// How numbers are written, and the terms that several widgets share, in both languages.
import { TERMS } from "./terms.js";

const WITH_COMMAS = new Intl.NumberFormat("en-US");
export const count = (value) => WITH_COMMAS.format(value);

/** Like Python's format(value, ".2f"), which sends an exact half to the even digit. */
export function fixed(value, digits) {
  const isExactHalf = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  const scale = 10 ** digits;
  return (isExactHalf ? (2 * Math.round((value * scale) / 2)) / scale : value).toFixed(digits);
}

export const undefinedWord = ({ t }) => t("undefined", "未定義");

export const decimal = (view, value, digits = 4) =>
  Number.isNaN(value) ? undefinedWord(view) : fixed(value, digits);

export const percent = (view, value, digits = 1) =>
  Number.isNaN(value) ? undefinedWord(view) : `${fixed(value * 100, digits)}%`;

/** "1 case", "1,200 cases". */
export const plural = (value, one, many = `${one}s`) =>
  `${count(value)} ${value === 1 ? one : many}`;

export const metricName = ({ t }, metric) => t(...TERMS[metric]);

export const outcomeName = ({ t }, outcome) =>
  ({
    tp: t("True positive", "真陽性"),
    fp: t("False positive", "偽陽性"),
    fn: t("False negative", "偽陰性"),
    tn: t("True negative", "真陰性"),
  })[outcome];

/** The outcome in everyday words. */
export const outcomeGist = ({ t }, outcome) =>
  ({
    tp: t("found", "找到"),
    fp: t("false alarm", "誤報"),
    fn: t("missed", "漏報"),
    tn: t("cleared", "正確排除"),
  })[outcome];

/** Why a metric of two classes is 0/0. */
export const whyUndefined = ({ t }, metric, positive = "mel") =>
  ({
    accuracy: t("0 ÷ 0: there are no cases", "0 ÷ 0：沒有任何案例"),
    precision: t(`0 ÷ 0: nothing was called ${positive}`, `0 ÷ 0：沒有案例被判為 ${positive}`),
    recall: t(`0 ÷ 0: no case is truly ${positive}`, `0 ÷ 0：沒有案例實際是 ${positive}`),
    specificity: t(`0 ÷ 0: no case is truly negative`, "0 ÷ 0：沒有案例實際是陰性"),
    f1: t(`0 ÷ 0: no ${positive}, true or called`, `0 ÷ 0：實際與預測都沒有 ${positive}`),
  })[metric];
