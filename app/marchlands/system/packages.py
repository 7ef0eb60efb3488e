"""Installing system packages on Debian and Ubuntu, with the user's consent."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence

_STDERR = 2


class CannotStart(Exception):
    """The machine lacks something. The message says what, and what to do about it."""


def has_apt() -> bool:
    """Whether this is Debian, Ubuntu or a relative, where Debian's package names hold."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    return bool({"debian", "ubuntu"}.intersection(family)) and shutil.which("apt-get") is not None


def install(packages: Sequence[str], lack: str) -> None:
    """Install Debian packages, or raise CannotStart. `lack` is the sentence that says what is missing."""
    if not packages or not has_apt():
        raise CannotStart(f"{lack}\nInstall what is missing with your system's package manager, then start again.")
    sudo = [] if _is_root() else ["sudo"]
    if sudo and not (shutil.which("sudo") and _has_terminal()):
        raise CannotStart(f"{lack}\n{_by_hand(packages)}")
    print(lack, file=sys.stderr)
    if sudo and not _agrees(f"Install {', '.join(_local_names(packages))} with sudo apt-get?"):
        raise CannotStart(f"Nothing was installed. {_by_hand(packages)}")
    apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", "-o", "DPkg::Lock::Timeout=120"]
    succeeds([*apt_get, "update"])  # one dead source fails this, and the others may still serve
    if not succeeds([*apt_get, "install", "-y", "--no-install-recommends", *_local_names(packages)]):
        raise CannotStart(f"apt-get failed, for the reason above. {_by_hand(packages)}")


def succeeds(command: Sequence[str | os.PathLike[str]]) -> bool:
    """Run an installer, leaving stdin and stdout to the program: both may carry JSON."""
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=_STDERR, check=False).returncode == 0


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _has_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _agrees(question: str) -> bool:
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def _by_hand(packages: Sequence[str]) -> str:
    who, sudo = ("this", "sudo ") if not _is_root() and shutil.which("sudo") else ("this as root", "")
    names = " ".join(_local_names(packages))
    return f"Run {who}, then start again:\n    {sudo}apt-get update; {sudo}apt-get install {names}"


def _local_names(packages: Sequence[str]) -> list[str]:
    """Ubuntu 24.04 and Debian 13 added "t64" to the names of some libraries."""
    if not shutil.which("apt-cache"):
        return list(packages)
    command = ["apt-cache", "pkgnames", "lib"]
    known = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False).stdout
    names = set(known.split())
    return [f"{package}t64" if f"{package}t64" in names else package for package in packages]
