"""Find the slips in a lesson's prose that a reader of one language would not notice."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from beyond_accuracy._lessons import FIELD

from .source import halves, opening
from .web_text import WEB_NOTE

MARKDOWN = MarkdownIt("commonmark").enable("table").use(dollarmath_plugin, double_inline=True)
CHINESE = re.compile(r"[\u4e00-\u9fff]")
ENGLISH_SENTENCE = re.compile(r"(?:\b[a-z]+,? ){4}[a-z]+")
TAG = re.compile(r"<[^>]*>")
PARTS = {
    "blockquote_open": "blockquotes",
    "fence": "code blocks",
    "list_item_open": "list items",
    "math_block": "display formulas",
    "math_inline_double": "display formulas",
    "tr_open": "table rows",
}
# Usage from outside Taiwan, and its replacement. The look-arounds spare words such as 參數組合.
TERMS = {
    "精確度": "精確率",
    "假陽性": "偽陽性",
    "假陰性": "偽陰性",
    "閥值": "門檻",
    "(?<![參分次函])數據": "資料",
    "(?<!大)概率": "機率",
    "代碼": "程式碼 or 代號",
    "(?<![參分次函])數組(?![成合])": "陣列",
    "默認": "預設",
    "(?<!損失)(?<!激勵)(?<!活化)函數": "函式",
}


def translation_problems(source: str) -> Iterator[str]:
    """Compare the two halves of one prose cell of a source."""
    english, chinese = halves(source).values()
    where = f"The cell {opening(english)}"
    if differing := set(FIELD.findall(english)) ^ set(FIELD.findall(chinese)):
        yield f"{where} has fields in one language only: {', '.join(sorted(differing))}."
    english, chinese = FIELD.sub("0", english), FIELD.sub("0", chinese)
    ours, theirs = _structure(english), _structure(chinese)
    for part in sorted(ours | theirs):
        if ours[part] != theirs[part]:
            yield f"{where} differs in {part}: {ours[part]} in English, {theirs[part]} in Chinese."
    if re.search("[a-z]{3}", "".join(_passages(english))) and not CHINESE.search(chinese):
        yield f"{where} has an untranslated Chinese half."
        return
    for passage in _passages(chinese):
        if ENGLISH_SENTENCE.search(passage) and not CHINESE.search(passage):
            yield f"{where} leaves {opening(passage)} untranslated."


def rendering_problems(prose: str, lessons: Collection[str]) -> Iterator[str]:
    """Check one Markdown cell of a finished notebook."""
    for passage in _passages(prose):
        if "**" in passage:
            yield (
                f"{opening(passage)} shows a literal **. Bold that ends in punctuation needs a "
                "space after it, or the punctuation outside: **粗體**。"
            )
    if "<<" in prose:
        yield f"{opening(prose[prose.index('<<') :])} is not closed by >> on the same line."
    files = {f"{name}.ipynb" for name in lessons}
    for link in _links(prose):
        if link not in files and not link.startswith(("https://", "http://")):
            yield f"The link to {link} is broken. Link to a lesson as 05-recall.ipynb."


def term_problems(text: str) -> Iterator[str]:
    for term, better in TERMS.items():
        # A term alone inside 「」 is being mentioned, not used.
        if found := re.search(f"(?<!「){term}|{term}(?!」)", text):
            yield f"Write {better}, not {found[0]}."


def _tokens(prose: str) -> Iterator[Token]:
    for token in MARKDOWN.parse(prose):
        yield token
        yield from token.children or []


def _passages(prose: str) -> Iterator[str]:
    """The words of each paragraph, heading and table cell as rendered, without code or maths."""
    for token in MARKDOWN.parse(prose):
        if token.type == "inline":
            yield "".join(child.content for child in token.children or [] if child.type == "text")
        elif token.type == "html_block":
            yield TAG.sub("", token.content)


def _links(prose: str) -> list[str]:
    return [str(token.attrs["href"]) for token in _tokens(prose) if token.type == "link_open"]


def _structure(prose: str) -> Counter[str]:
    tokens = list(_tokens(prose))
    parts = Counter(PARTS[token.type] for token in tokens if token.type in PARTS)
    parts.update(f"{token.tag} headings" for token in tokens if token.type == "heading_open")
    parts.update(f"links to {link}" for link in set(_links(prose)) if link.endswith(".ipynb"))
    parts["folded answers"] = prose.count("<details")
    parts["web notes"] = len(WEB_NOTE.findall(prose))
    return parts
