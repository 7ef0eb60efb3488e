"""The entry point: the one place that knows both the command line and the window."""

import sys
from pathlib import Path

from marchlands.cli.app import run


def main() -> None:
    sys.exit(run(sys.argv[1:], _open_window))


def _open_window(path: Path | None, player: str | None) -> int:
    from marchlands.system.qt_needs import prepare_qt

    prepare_qt(window=True)
    from marchlands.ui import app

    return app.run(path, player)


if __name__ == "__main__":
    main()
