"""Run every linter, and name those that object: python -m tools.checks.lint"""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))
CHECKS: dict[str, list[str | Path]] = {
    "ruff check": [SCRIPTS / "ruff", "check"],
    "ruff format": [SCRIPTS / "ruff", "format", "--check"],
    "mypy": [SCRIPTS / "mypy"],
    "import-linter": [SCRIPTS / "lint-imports", "--no-logo"],
    # biome.jsonc lists the files that it leaves alone.
    "Biome": [shutil.which("npx") or "npx", "--yes", "@biomejs/biome@2.6.11", "ci"],
}


def main() -> int:
    failed = [name for name, command in CHECKS.items() if not _passes(name, command)]
    print(f"Failed: {', '.join(failed)}." if failed else "The linters found nothing.")
    return 1 if failed else 0


def _passes(name: str, command: list[str | Path]) -> bool:
    try:
        return subprocess.call(command, cwd=ROOT) == 0
    except FileNotFoundError:
        print(f"{name} can't start, since {command[0]} is missing. See docs/contributing.md.")
        return False


if __name__ == "__main__":
    sys.exit(main())
