"""What the book's search reads: every section and quiz question, and the terms' other names."""

import json

from tools.book.articles import Article
from tools.book.other_names import other_names


def search_index(articles: list[Article], language: str) -> str:
    """A script rather than JSON, since a page opened from disk may not fetch."""
    entries = [
        {
            "address": f"{article.name}.html" + (section.anchor and f"#{section.anchor}"),
            "page": article.title,
            "heading": section.heading,
            "text": " ".join(" ".join(section.texts).split()),
        }
        for article in articles
        for section in [*article.sections, *article.questions]
    ]
    index = json.dumps({"entries": entries, "names": other_names(language)}, ensure_ascii=False)
    return f"(window.searchIndexes ??= {{}})[{json.dumps(language)}] = {index};\n"
