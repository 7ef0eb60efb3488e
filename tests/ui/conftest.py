import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from marchlands.document.document import Document
from marchlands.ui.app import Windows
from tests.ui.mouse import painted


@pytest.fixture
def windows(qtbot):
    windows = Windows()
    yield windows
    for widget in QApplication.topLevelWidgets():
        widget.close()
    if windows.current:
        windows.current.deleteLater()


@pytest.fixture
def ready(qtbot):
    def ready(window):
        window.showNormal()
        window.resize(1366, 740)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        painted(window)
        return window

    return ready


@pytest.fixture
def open_window(windows, ready, tmp_path):
    def open_window(campaign, pictures=None, player=None):
        document = Document.create(tmp_path / "test.march", campaign, pictures)
        return ready(windows.show_campaign(document, player))

    return open_window


@pytest.fixture
def file_dialog_answers(monkeypatch):
    """File dialogs belong to the system, so they alone are answered without mouse and keys."""

    def answer(path):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(path)])

    return answer
