"""Runs a script in the system's Firefox, which Playwright can't drive."""

import json
import subprocess
from threading import Timer
from urllib.parse import unquote

from tools.browser.processes import stop

PATIENCE_SECONDS = 240
PREFERENCES = {
    "browser.dom.window.dump.enabled": True,  # dump() writes to standard output
    # With no names and no proxy, Firefox can reach none of its services.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


def outcome(firefox, html, script, folder):
    """What the script, a function's body, returns on that page."""
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(lines))
    (folder / "script.js").write_text(
        f"let outcome; try {{ outcome = (() => {{ {script} }})(); }}\n"
        "catch (error) { outcome = { errors: [error + ' at ' + error.stack] }; }\n"
        "dump('\\nOutcome: ' + encodeURIComponent(JSON.stringify(outcome)) + '\\n');",
        encoding="utf-8",
    )
    page = folder / "page.html"
    page.write_text(
        f'<!doctype html>{html}<script charset="utf-8" src="script.js"></script>', "utf-8-sig"
    )
    command = [firefox, "--headless", "--no-remote", "--profile", folder, page.as_uri()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        watchdog = Timer(PATIENCE_SECONDS, stop, [process])
        watchdog.start()
        said = next((line for line in process.stdout if line.startswith("Outcome: ")), None)
        watchdog.cancel()
        stop(process)
    assert said, "Firefox never ran the script."
    return json.loads(unquote(said.removeprefix("Outcome: ")))
