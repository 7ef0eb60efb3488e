"""Whether the X or Wayland display named in the environment answers. Qt aborts when it does not."""

import ctypes
import os
import socket
import sys
import threading
from functools import cache
from pathlib import Path

PATIENCE_SECONDS = 10.0


def x11_problem() -> str:
    """Why no window can open on X; empty if one can, or if libxcb is not yet there to ask."""
    display = os.environ.get("DISPLAY")
    if not display:
        return "DISPLAY is not set"
    try:
        answers = _x11_answers(display)
    except OSError:
        return ""
    return "" if answers else f"the display {display} (DISPLAY) does not answer or refuses this user"


def wayland_problem() -> str:
    """Why no window can open on Wayland; empty if one can."""
    if os.environ.get("WAYLAND_SOCKET"):
        return ""  # the compositor handed over an open connection
    display = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    path = Path(os.environ.get("XDG_RUNTIME_DIR", ""), display)
    if path.is_absolute() and _listens(path):
        return ""
    return f"the Wayland display {display} (WAYLAND_DISPLAY) does not answer"


@cache
def _x11_answers(display: str) -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    screen = ctypes.c_int()  # asking for it makes libxcb check that the screen exists
    connected = threading.Event()

    def connect() -> None:
        # Left open: an X server resets when its last client leaves, and would turn Qt away meanwhile.
        connection = ctypes.c_void_p(xcb.xcb_connect(os.fsencode(display), ctypes.byref(screen)))
        if not xcb.xcb_connection_has_error(connection):
            connected.set()

    # libxcb has no timeout, and a frozen server never replies.
    attempt = threading.Thread(target=connect, daemon=True)
    attempt.start()
    attempt.join(PATIENCE_SECONDS)
    return connected.is_set()


def _listens(path: Path) -> bool:
    if sys.platform == "win32":
        return False
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(PATIENCE_SECONDS)
        try:
            connection.connect(str(path))
        except OSError:
            return False
    return True
