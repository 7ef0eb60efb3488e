#!/usr/bin/env python3
"""Run Marchlands from a checkout, setting up its own environment the first time.

python3 run.py             open the window
python3 run.py --help      list the commands
python3 run.py test [...]  run the tests, passing any arguments to pytest
"""

# Every Python, even 2.7, must parse this file, to be told that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Marchlands needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer one, from your system's packages or python.org, and start run.py with it."
    )

if __name__ == "__main__":
    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).resolve().parent / "app"))

    from marchlands.system.launcher import launch

    sys.exit(launch(sys.argv[0], sys.argv[1:]))
