"""Each case starts Qt in a process of its own, where an abort would show as a signal."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile

import pytest

from marchlands.system.displays import wayland_problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has displays to look for")

PROGRAM = """
import sys
from marchlands.system import displays, packages, qt_needs
packages.has_apt = lambda: False  # a test must not install anything
{setup}
try:
    qt_needs.prepare_qt(window={window})
except qt_needs.CannotStart as error:
    sys.exit(str(error))
from PySide6.QtWidgets import QApplication
print(QApplication([]).platformName())
"""


def start(window=True, setup="", **variables):
    ours = ("QT_", "DISPLAY", "WAYLAND_", "XDG_", "MARCHLANDS_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    command = [sys.executable, "-c", PROGRAM.format(window=window, setup=setup)]
    return subprocess.run(command, env=inherited | variables, capture_output=True, text=True, timeout=120)


def platform_of(result):
    if "needs system libraries" in result.stderr:
        pytest.skip(result.stderr)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def refusal(result):
    assert result.returncode == 1
    assert result.stderr.startswith("Marchlands has no display")
    assert result.stderr.endswith(" export FILE -o map.png\n")
    return result.stderr


@pytest.fixture
def xvfb():
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "64x64x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        server.display = f":{int(server.stdout.readline())}"
        yield server
        server.terminate()


@pytest.fixture
def dead_display(xvfb):
    """A screen that the server does not have. A stopped server's number could go to another test's."""
    return f"{xvfb.display}.7"


def test_no_display_shows_the_export_command():
    assert "DISPLAY is not set" in (message := refusal(start()))
    assert "    marchlands export" in message


def test_the_export_command_is_the_one_the_user_started():
    assert "    python3 run.py export" in refusal(start(MARCHLANDS_COMMAND="python3 run.py"))


def test_a_live_display_opens(xvfb):
    assert platform_of(start(DISPLAY=xvfb.display)) == "xcb"


def test_a_dead_display_is_named(dead_display):
    assert f"the display {dead_display} " in refusal(start(DISPLAY=dead_display))


def test_a_frozen_display_is_given_up(xvfb):
    import signal

    xvfb.send_signal(signal.SIGSTOP)
    try:
        result = start(setup="displays.PATIENCE_SECONDS = 0.1", DISPLAY=xvfb.display)
    finally:
        xvfb.send_signal(signal.SIGCONT)
    assert "does not answer" in refusal(result)


def test_a_dead_wayland_is_named(tmp_path):
    assert "wayland-3" in refusal(start(WAYLAND_DISPLAY="wayland-3", XDG_RUNTIME_DIR=str(tmp_path)))


def test_a_dead_wayland_gives_way_to_x(xvfb, tmp_path):
    result = start(WAYLAND_DISPLAY="wayland-3", XDG_RUNTIME_DIR=str(tmp_path), DISPLAY=xvfb.display)
    assert platform_of(result) == "xcb"


def test_wayland_is_live_only_while_its_socket_listens(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # tmp_path can be too long for a socket
        monkeypatch.delenv("WAYLAND_SOCKET", raising=False)
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-3")
        with socket.socket(socket.AF_UNIX) as compositor:
            compositor.bind(f"{folder}/wayland-3")
            compositor.listen()
            assert wayland_problem() == ""
        assert "does not answer" in wayland_problem()


def test_an_unknown_platform_is_named():
    assert 'no platform "cocoa"' in refusal(start(QT_QPA_PLATFORM="cocoa"))


def test_a_rare_platform_that_dies_is_named():
    result = start(setup="qt_needs._TRIAL = 'import os; os.kill(os.getpid(), 9)'", QT_QPA_PLATFORM="minimal")
    assert '"minimal" does not start' in refusal(result)


@pytest.mark.parametrize(
    ("asked", "used"), [("offscreen", "offscreen"), ("cocoa;xcb;offscreen", "offscreen"), ("minimal", "minimal")]
)
def test_a_platform_that_needs_no_display_is_allowed(asked, used):
    assert platform_of(start(QT_QPA_PLATFORM=asked)) == used


def test_export_needs_no_display():
    assert platform_of(start(window=False, QT_QPA_PLATFORM="cocoa")) == "offscreen"


def test_export_ignores_a_dead_display(dead_display):
    result = start(window=False, DISPLAY=dead_display, QT_QPA_PLATFORM="xcb", QT_QPA_PLATFORMTHEME="gtk3")
    assert (platform_of(result), result.stderr) == ("offscreen", "")
