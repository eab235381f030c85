"""A question of a guess or a quiz: as its widget shows it, and the key that keeps its answer."""

from zlib import crc32

from .._lessons import Entry, text


def worded(entry: Entry) -> Entry:
    if "options" not in entry:
        scale = {"step": 1, "unit": ""} | entry["scale"]
        answer = {"truth": float(entry["truth"]), "why": text(entry["why"])}
        return {"text": text(entry), "scale": scale, **answer}
    options = [
        {"text": text(option), "right": option.get("right", False), "why": text(option["why"])}
        for option in entry["options"]
    ]
    return {"text": text(entry), "options": options}


def question_id(entry: Entry) -> str:
    """Its author's. A teacher's question may have none, and is then known by its English words."""
    if "id" in entry:
        return entry["id"]
    meaning = [(text(part, "en"), part.get("right", False)) for part in [entry, *entry["options"]]]
    return f"{crc32(ascii(meaning).encode()):08x}"


def answer_key(entry: Entry) -> str:
    """An answer is a place among the options, so it must not outlive a move of the right one."""
    if "id" in entry and "options" in entry:
        return f"{entry['id']}/{right_option(entry)}"
    return question_id(entry)


def right_option(question: Entry) -> int:
    return [option.get("right", False) for option in question["options"]].index(True)
