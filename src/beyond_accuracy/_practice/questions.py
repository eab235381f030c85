"""A question of a guess or a quiz: as its widget shows it, and the key that keeps its answer."""

from zlib import crc32

from .._lessons import Entry, text


def worded(entry: Entry, language: str | None = None) -> Entry:
    if "options" not in entry:
        scale = {"step": 1, "unit": ""} | entry["scale"]
        answer = {"truth": float(entry["truth"]), "why": text(entry["why"], language)}
        return {"text": text(entry, language), "scale": scale, **answer}
    options = [
        {
            "text": text(option, language),
            "right": option.get("right", False),
            "why": text(option["why"], language),
        }
        for option in entry["options"]
    ]
    return {"text": text(entry, language), "options": options}


def question_id(entry: Entry) -> str:
    """Its author's. A teacher's question may have none, and is then known by its English words."""
    if "id" in entry:
        return entry["id"]
    english = worded(entry, "en")
    meaning = [(part["text"], part.get("right", False)) for part in [english, *english["options"]]]
    return f"{crc32(ascii(meaning).encode()):08x}"


def answer_key(entry: Entry) -> str:
    """An answer is a place among the options, so it must not outlive a move of the right one."""
    if "id" in entry and "options" in entry:
        return f"{entry['id']}/{right_option(entry)}"
    return question_id(entry)


def right_option(question: Entry) -> int:
    return [option.get("right", False) for option in question["options"]].index(True)
