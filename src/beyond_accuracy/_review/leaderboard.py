"""The review of several models: its findings, and its table as HTML and as text."""

from dataclasses import replace
from html import escape

import numpy as np

from .._core import table as plain
from .._core.language import localized
from .._core.terms import term
from . import findings, page, tables
from .findings import Finding, quoted
from .standings import METRICS, Entry, Standings

# These quote a macro F1 that counts classes without samples, which the ranking leaves out.
_OF_ONE_MODEL_ONLY = ("no-samples", "macro-below-weighted")


def find(standings: Standings) -> list[Finding]:
    """What is in doubt about the order, and then about the model that came first."""
    first = quoted([standings.entries[0].name])
    about = localized(f"About {first}, in first place: ", f"關於第一名的{first}：")
    return [
        *_too_close(standings.entries),
        *_same_predictions(standings.entries),
        *(
            replace(each, message=about + each.message)
            for each in findings.find(standings.leader)
            if each.name not in _OF_ONE_MODEL_ONLY
        ),
    ]


def summary(standings: Standings, address: page.Address) -> str:
    rows = []
    for entry in standings.entries:
        ranked, *others = map(tables.cell, entry.scores, METRICS)
        gap, interval = _gap(entry)
        cells = [f"<td>{_places(entry)}</td>", ranked, f"<td>{gap} <small>{interval}</small></td>"]
        rows.append((f"{entry.place}. {escape(entry.name)}", cells + others))
    ranked, *others = map(tables.plain_cell, standings.baseline, METRICS)
    lazy = escape(tables.always(standings.leader))
    rows.append((lazy, ["<td></td>", ranked, "<td></td>", *others]))
    return page.card(
        page.findings_section(find(standings), _all_clear(standings), address)
        + page.heading(
            localized("Ranked by macro F1", "依 Macro F1 排名") + page.size(standings.leader)
        )
        + f'<div class="ba-review-ranks">{tables.table(_header(), rows)}</div>'
        + page.small_print(page.method(standings.leader) + _method())
        + page.notes_section(_notes(standings))
    )


def as_text(standings: Standings) -> str:
    rows = [_header()]
    for entry in standings.entries:
        ranked, *others = (f"{score.value:.1%}" for score in entry.scores)
        gap = "{} ({})".format(*_gap(entry)) if entry.gap else ""
        rows.append([f"{entry.place}. {entry.name}", _places(entry), ranked, gap, *others])
    header, *body = ([plain.Cell(text) for text in row] for row in rows)
    ranks = plain.as_text(plain.Table(header, body, [], "\n".join(_notes(standings))))
    return f"{page.findings_as_text(find(standings), _all_clear(standings))}\n\n{ranks}"


def _too_close(entries: list[Entry]) -> list[Finding]:
    rivals = [entry.name for entry in entries[1:] if entry.best == 1]
    if not rivals:
        return []
    first, others = quoted([entries[0].name]), quoted(rivals)
    message = localized(
        f"{first} is listed first, but this test set can't tell it from {others}. "
        "That order could be luck.",
        f"{first}排在最前面，但這個測試集分不出它和{others}的高下，這個順序可能只是運氣。",
    )
    return [Finding("too-close", "12-how-sure", message)]


def _same_predictions(entries: list[Entry]) -> list[Finding]:
    by_answers: dict[tuple[str, ...], list[str]] = {}
    for entry in entries:
        answers = tuple(np.take(entry.run.class_names, entry.run.y_pred).tolist())
        by_answers.setdefault(answers, []).append(entry.name)
    messages = [
        localized(
            f"{quoted(names)} give the same answer for every sample. Is one model entered twice?",
            f"{quoted(names)}對每個樣本的答案都一樣。請確認同一個模型沒有重複列入。",
        )
        for names in by_answers.values()
        if len(names) > 1
    ]
    return [Finding("same-predictions", "14-spot-the-bug", message) for message in messages]


def _all_clear(standings: Standings) -> str:
    if len(standings.entries) == 1:
        return localized("There is only one model to rank.", "只有一個模型，沒有比較的對象。")
    first = quoted([standings.entries[0].name])
    return localized(
        f"{first} leads by more than the luck of this test set explains.",
        f"{first}的領先幅度，超出了測試集的運氣所能解釋的範圍。",
    )


def _header() -> list[str]:
    ranked, *others = map(term, METRICS)
    places = localized("Possible places", "可能的名次")
    gap = localized("Gap to first", "與第一名的差距")
    return [localized("Model", "模型"), places, ranked, gap, *others]


def _places(entry: Entry) -> str:
    return f"{entry.best}–{entry.worst}" if entry.best < entry.worst else str(entry.best)


def _gap(entry: Entry) -> tuple[str, str]:
    """The gap and its interval, in points."""
    if entry.gap is None:
        return "", ""
    gap, low, high = (f"{100 * each:+z.1f}".replace("-", "−") for each in entry.gap)
    return gap, localized(f"{low} to {high}", f"{low} 到 {high}")


def _notes(standings: Standings) -> list[str]:
    return [
        entry.name + localized(": ", "：") + localized(" ", "").join(notes)
        for entry in standings.entries
        if (notes := page.notes(entry.run))
    ]


def _method() -> str:
    return localized(
        "Gaps are in points of macro F1, paired on the same samples. The possible places allow "
        "for comparing every pair at once, so they are more cautious than any one gap. "
        "None of this covers the luck of training: another seed may give another order.",
        "差距以 Macro F1 的百分點計，是在同一批樣本上的成對比較。"
        "「可能的名次」考慮到所有模型是同時比較的，所以比單看一個差距來得保守。"
        "這些都不包含訓練時的運氣：換一個亂數種子，順序可能就不同。",
    )
