"""Works an upload by the messages that its form sends."""

import json

import beyond_accuracy as ba
from beyond_accuracy._review.upload import PIECE


class Learner:
    def __init__(self, **options):
        self.upload, self.replies = ba.widgets.Upload(**options), []
        self.upload._form.send = lambda reply, pieces: self.replies.append((reply, pieces))

    def request(self, piece=b"", **request):
        self.upload._answer(None, json.loads(json.dumps({"id": "1", **request})), [piece])
        return self.replies[-1]

    def send(self, content, name="mine.csv", file=0, size=None):
        data = content.replace(" / ", "\n").encode() if isinstance(content, str) else content
        request = {"do": "upload", "file": file, "name": name, "size": size or len(data)}
        start = 0
        while self.request(data[start : start + PIECE], start=start, **request)[0]["more"]:
            start += PIECE

    def choose(self, keyword, value, file=0):
        self.request(do="choose", keyword=keyword, value=value, file=file)

    def answer(self, question, index):
        """By the place of a button, or with a class for each slot."""
        if isinstance(index, int):
            option = question["options"][index]
            return self.choose(option["keyword"], option["value"], question["file"])
        order = question["order"]
        assert set(index) <= set(order["names"]) and len(index) == len(order["slots"])
        is_rename = order["keyword"] == "rename"
        self.choose(
            order["keyword"], dict(zip(order["slots"], index, strict=True)) if is_rename else index
        )

    @property
    def shown(self):
        return self.upload._form._shown

    @property
    def controls(self):
        return {each["keyword"]: each["value"] for each in self.shown["controls"]}

    @property
    def pairs(self):
        run = self.upload.predictions
        samples = zip(run.y_true, run.y_pred, strict=True)
        return " ".join(f"{run.class_names[a]}>{run.class_names[b]}" for a, b in samples)
