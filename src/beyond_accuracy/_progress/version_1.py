"""Version 1 of progress.json had sections, and knew a question by a checksum of its wording."""

import json
from pathlib import Path
from typing import Any

_PREFIXES = {"exercises": "exercise", "envelopes": "envelope", "verdicts": "verdict"}


def migrated(sections: dict[str, dict[str, Any]]) -> dict[str, Any]:
    # Today's key for each question as it was worded then. Never change that file.
    keys = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    answers = {}
    for section, kept in sections.items():
        for name, value in kept.items():
            old = f"{section}/{name}"
            match section, value:
                case "guesses", {"answer": answer, "to": asked} if f"{old}/{asked}" in keys:
                    answers[keys[f"{old}/{asked}"]] = answer
                case "quizzes", _:
                    answers[keys.get(old, f"{'quiz' if '/' in name else 'lesson'}/{name}")] = value
                case "drill", dict():
                    answers |= {f"{old}/{trait}": each for trait, each in value.items()}
                case _:
                    answers[keys.get(old, f"{_PREFIXES.get(section, section)}/{name}")] = value
    return answers
