"""What run.py does: prepare the checkout's environment, then hand over to Marchlands or its tests."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from marchlands.system.environment import Environment
from marchlands.system.libraries import require_libraries
from marchlands.system.packages import CannotStart
from marchlands.system.qt_needs import COMMAND_VARIABLE

_INTERRUPTED = 130


def launch(script: str, arguments: list[str]) -> int:
    """`script` is the path of run.py as the user typed it."""
    environment = Environment(Path(script).resolve().parent)
    try:
        if arguments[:1] == ["test"]:
            return _test(environment, arguments[1:])
        environment.prepare(dev=False)
        os.environ[COMMAND_VARIABLE] = _as_typed(script)
        # -P: a stray numpy.py in the user's folder must not be imported.
        return _hand_over([str(environment.python), "-P", "-m", "marchlands", *arguments])
    except CannotStart as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"Marchlands cannot set itself up in {environment.root}: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to carry on.", file=sys.stderr)
        return _INTERRUPTED
    return 1


def _test(environment: Environment, arguments: list[str]) -> int:
    site = environment.prepare(dev=True)
    if sys.platform == "linux":
        require_libraries(site / "PySide6" / "Qt", "offscreen")
    os.chdir(environment.root)
    return _hand_over([str(environment.python), "-m", "pytest", *(arguments or ["-n", "2"])])


def _as_typed(script: str) -> str:
    if sys.platform == "win32":
        return subprocess.list2cmdline(["py", script])
    return shlex.join(["python3", script])


def _hand_over(command: list[str]) -> int:
    """Become the command, so that it gets the streams and signals, and the caller its exit status."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no true exec; Ctrl+C is for the child to handle
    return subprocess.call(command)
