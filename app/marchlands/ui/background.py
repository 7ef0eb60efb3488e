"""Long work, kept off the window's thread."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from marchlands.ui.text import label

T = TypeVar("T")

_UNNOTICED = 0.25  # seconds


class Cancelled(Exception):
    pass


def waited_for(parent: QWidget | None, doing: str, work: Callable[[], T]) -> T:
    """Run work that changes nothing, showing that it goes on. If the user cancels, its result is thrown away."""
    threads = ThreadPoolExecutor(1)
    future = threads.submit(work)
    threads.shutdown(wait=False)
    if wait([future], _UNNOTICED).not_done:
        progress = QProgressDialog("", "Cancel", 0, 0, parent)
        progress.setLabel(label(doing))
        progress.setWindowTitle("Marchlands")
        progress.setWindowModality(Qt.WindowModality.ApplicationModal)
        loop, poll = QEventLoop(), QTimer(progress, interval=30)
        poll.timeout.connect(lambda: loop.quit() if future.done() else None)
        progress.canceled.connect(loop.quit)
        poll.start()
        progress.show()
        loop.exec()
        poll.stop()
        progress.hide()
        progress.deleteLater()
        if not future.done():
            raise Cancelled
    return future.result()
