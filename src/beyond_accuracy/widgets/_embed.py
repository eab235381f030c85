"""Puts a live widget on a plain web page: no kernel, no server and no network."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from ._base import CourseWidget
from ._scripts import join_modules as join_modules
from ._scripts import module_of, scoped_modules
from ._scripts import style_sheet as style_sheet

Snapshot = dict[str, Any]  # {"kind": the name of the widget's module, "state": its traits}

_JUPYTER_PREFIXES = ("_model_", "_view_", "_anywidget_")
_NOT_STATE = {"_kind", "_esm", "_css", "_keeping", "_dom_classes", "layout", "tabbable", "tooltip"}


def snapshot(widget: CourseWidget) -> Snapshot:
    return _snapshot(widget.get_state())


def snapshot_of_state(model_state: Mapping[str, Any]) -> Snapshot | None:
    """The snapshot of a widget model saved in a notebook, or None if it is not one of ours."""
    return _snapshot(model_state) if model_state.get("_kind") else None


def embed_html(snapshot: Snapshot, *, assets: bool = True) -> str:
    """The widget as HTML. With `assets=False`, `assets_html` must come earlier on the page."""
    arguments = f"{_script_safe_json(snapshot['kind'])}, {_script_safe_json(snapshot['state'])}"
    call = f"beyondAccuracy(document.currentScript.previousElementSibling, {arguments});"
    shared = assets_html([snapshot["kind"]]) if assets else ""
    return f'{shared}<div class="ba-embed"></div><script>{call}</script>'


def assets_html(kinds: Iterable[str], *, projected: bool = False) -> str:
    """The style sheet and the code that the widgets of these kinds share, once for a page."""
    style = style_sheet(projected=projected)
    return f"<style>{style}</style><script>{page_script(kinds, projected=projected)}</script>"


def page_script(kinds: Iterable[str], *, projected: bool = False) -> str:
    """Defines `beyondAccuracy(element, kind, state)`, which draws a widget in the element."""
    script = join_modules(["kit/on_page", *map(module_of, kinds)])
    return f"""(() => {{
{script}window.beyondAccuracy = (element, kind, state) => {{
  const [{{ draw }}, isProjected] = [modules[`${{kind}}/${{kind}}`], {json.dumps(projected)}];
  modules["kit/on_page"].mountOnPage(element, {{ kind, state, draw, isProjected }});
}};
}})();"""


@cache
def drawn_by(kind: str) -> str:
    """The scripts and styles on which this widget's look depends, and no other widget's."""
    modules = scoped_modules(["kit/view", module_of(kind)])
    folders = tuple(name.partition("/")[0] for name in modules)
    return "".join(modules.values()) + style_sheet(folders=folders)


def _snapshot(model_state: Mapping[str, Any]) -> Snapshot:
    state = {
        name: value
        for name, value in model_state.items()
        if name not in _NOT_STATE and not name.startswith(_JUPYTER_PREFIXES)
    }
    return {"kind": model_state["_kind"], "state": state}


def _script_safe_json(value: Any) -> str:
    # Without "<", no class name can close the script element or open a comment in it.
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
