"""A checkout's own virtual environment: made once, and mended when it needs to be."""

import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from marchlands.system.packages import CannotStart, install, succeeds

_ASK_SITE = "import sys, sysconfig; sys.stdout.buffer.write(sysconfig.get_path('platlib').encode('utf-8', 'replace'))"


@dataclass(frozen=True)
class _Stamp:
    """What the environment was made for. `project` stays empty until an install has finished."""

    root: str = ""
    site: str = ""
    project: str = ""
    dev: bool = False
    contents: list[str] = field(default_factory=list)


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._stamp_file = self.folder / "marchlands-install.json"

    def prepare(self, dev: bool) -> Path:
        """Bring the environment up to date, with the test tools if `dev`. Returns its site-packages."""
        project = hashlib.sha256((self.root / "pyproject.toml").read_bytes()).hexdigest()
        with _one_at_a_time(self.root):
            stamp, site = self._read_stamp(), self._site()
            if site is None or not self._is_sound(stamp, site):
                stamp, site = _Stamp(dev=stamp.dev), self._create(afresh=True)
            if stamp.project != project or (dev and not stamp.dev):
                self._install(site, project, dev or stamp.dev)
        return site

    def _site(self) -> Path | None:
        """Ask the environment's Python where its packages are; None if it does not run."""
        if not (self.folder / "pyvenv.cfg").is_file():
            return None
        answer = self._ask("-c", _ASK_SITE)
        return Path(answer) if answer else None

    def _ask(self, *arguments: str) -> str:
        try:
            return subprocess.check_output(
                [self.python, "-I", *arguments], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, encoding="utf-8"
            )
        except (OSError, subprocess.CalledProcessError):
            return ""

    def _is_sound(self, stamp: _Stamp, site: Path) -> bool:
        """False once the checkout has moved, Python has changed its version, or a package has gone."""
        if not stamp.root:
            return True  # made by hand, or cut short: installing will complete it
        return (stamp.root, stamp.site) == (str(self.root), str(site)) and set(stamp.contents) <= set(_contents(site))

    def _create(self, afresh: bool) -> Path:
        if importlib.util.find_spec("ensurepip") is None:
            package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
            install([package], "Marchlands needs Python's venv and ensurepip modules, which are not installed.")
        print(f"Making a Python environment in {self.folder}", file=sys.stderr)
        python = getattr(sys, "_base_executable", sys.executable)  # this process may run from the broken one
        made = succeeds([python, "-I", "-m", "venv", *(["--clear"] if afresh else []), self.folder])
        if not made or (site := self._site()) is None:
            raise CannotStart(f"Python could not make an environment in {self.folder}, for the reason above.")
        return site

    def _install(self, site: Path, project: str, dev: bool) -> None:
        self._write_stamp(_Stamp(str(self.root), str(site), dev=dev))
        _forget_half_installed(site)
        if not self._ask("-m", "pip", "--version"):
            self._create(afresh=False)
        print("Installing Marchlands and its libraries. The first time takes a minute or two.", file=sys.stderr)
        pip = [str(self.python), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if not succeeds([*pip, "--editable", f"{self.root}[dev]" if dev else str(self.root)]):
            raise CannotStart(
                "pip could not install Marchlands, for the reason above. It needs the internet and 1 GB of disk.\n"
                "Run the same command again to carry on."
            )
        self._write_stamp(_Stamp(str(self.root), str(site), project, dev, _contents(site)))

    def _read_stamp(self) -> _Stamp:
        try:
            return _Stamp(**json.loads(self._stamp_file.read_bytes()))
        except (OSError, ValueError, TypeError):
            return _Stamp()

    def _write_stamp(self, stamp: _Stamp) -> None:
        self._stamp_file.write_text(json.dumps(asdict(stamp), indent=1), encoding="utf-8")


def _contents(site: Path) -> list[str]:
    """The installed packages, by names that an upgrade leaves alone."""
    return sorted(path.name for path in site.glob("*") if path.suffix != ".dist-info" and path.name != "__pycache__")


def _forget_half_installed(site: Path) -> None:
    """pip writes INSTALLER after a package's files, yet takes a package without it for a whole one."""
    for record in site.glob("*.dist-info"):
        if not (record / "INSTALLER").exists():
            shutil.rmtree(record)


@contextmanager
def _one_at_a_time(root: Path) -> Iterator[None]:
    """Make a second run.py wait for the first one's install, where the system can lock a folder."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    folder = os.open(root, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)
