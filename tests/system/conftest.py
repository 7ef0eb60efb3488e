import io
import os
import platform
import shutil
import sys

import pytest


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    """A Debian machine, run by root, whose only commands are fakes that record their arguments."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.patch = folder, monkeypatch
        (folder / "env").symlink_to(shutil.which("env"))
        monkeypatch.setenv("PATH", str(folder))
        self.command("apt-get", "echo unpacking")
        self.command("sudo", 'exec "$@"')
        self.system(ID="debian")
        self.user(0)

    def command(self, name, body=""):
        path = self.folder / name
        path.write_text(f'#!/bin/sh\necho "{name} $*" >> "{self.folder}/log"\n{body}\n')
        path.chmod(0o755)

    def system(self, **release):
        self.patch.setattr(platform, "freedesktop_os_release", lambda: release)

    def user(self, number):
        self.patch.setattr(os, "geteuid", lambda: number)

    def terminal(self, typed):
        self.patch.setattr(sys, "stdin", Terminal(typed))
        self.patch.setattr(sys, "stderr", screen := Terminal())
        return screen

    def calls(self, name):
        log = self.folder / "log"
        return [line for line in log.read_text().splitlines() if line.startswith(f"{name} ")] if log.exists() else []


@pytest.fixture
def machine(tmp_path_factory, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux needs system packages")
    return Machine(tmp_path_factory.mktemp("bin"), monkeypatch)
