"""How quickly the window answers at 300 territories, and how quickly and how small the demo opens."""

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from marchlands.document.demo import write_demo
from marchlands.ui.app import start
from marchlands.ui.desk import Brush
from tests.benchmarks.big_map import big_document
from tests.benchmarks.timing import report, timed
from tests.ui.mouse import hover

# The real entry point, in a new process, until the last tile of the map has been painted.
OPEN_AND_LEAVE = """
import os, marchlands.__main__ as entry
prepare_qt = entry.prepare_qt
def prepare_and_watch(window):
    prepare_qt(window)
    from marchlands.ui.canvas import Canvas
    paint = Canvas.paintEvent
    def paint_and_leave(canvas, event):
        paint(canvas, event)
        if canvas.is_complete:
            print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
            os._exit(0)
    Canvas.paintEvent = paint_and_leave
entry.prepare_qt = prepare_and_watch
entry.main()
"""


def settle(window):
    QApplication.processEvents()
    while not window.map.is_complete:
        QApplication.processEvents()


def window_on(folder, rules):
    windows = start(big_document(folder / f"{rules}.march", 300, rules), None)
    window = windows.current
    window.showNormal()
    window.resize(1366, 740)
    QTest.qWait(300)
    assert window.desk.campaign.graph  # networkx is loaded in the first idle second
    gc.freeze()  # as the program does once it is up
    settle(window)
    return window


def clicks(window):
    """The map shows the new holder when the button goes down. File and panels follow when it comes up."""
    desk, chance = window.desk, random.Random(2)

    def button(move, point):
        move(window.map, Qt.MouseButton.LeftButton, pos=point)
        settle(window)

    for _ in range(100):
        land = chance.choice([each for each in desk.campaign.territories.values() if each.holder])
        faction = chance.choice([id for id in desk.campaign.factions if id != land.holder])
        desk.take_brush(Brush(faction))
        point = window.map.view.on_screen(desk.campaign.atlas.heart(land.id)[0]).toPoint()
        hover(window, land.number)
        settle(window)
        yield timed(button, QTest.mousePress, point), timed(button, QTest.mouseRelease, point)
        assert desk.campaign.territories[land.id].holder == faction


def report_clicks(window, remark):
    down, up = zip(*clicks(window), strict=True)
    report(f"button down to map repainted{remark}", down)
    report(f"button up to file and panels{remark}", up)


def highlights(window):
    def choose(faction):
        window.desk.campaign.memo.clear()  # or only the first round would work anything out
        window.desk.view_as(faction)
        settle(window)

    return [timed(choose, faction) for faction in 8 * list(window.desk.campaign.factions)]


def opening(folder):
    path, seconds = write_demo(folder / "demo.march").path, []
    for _ in range(7):
        began = time.perf_counter()
        peak = subprocess.run([sys.executable, "-c", OPEN_AND_LEAVE, path], capture_output=True, check=True).stdout
        seconds.append(time.perf_counter() - began)
    report("open the demo, from a new process", [1000 * each for each in seconds])
    print(f"{'its peak memory':52} {int(peak) / 1024:.0f} MB")


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MARCHLANDS_HOME"] = scratch
        window = window_on(Path(scratch), "grand")
        report("faction to highlight", highlights(window))
        report_clicks(window, ", targets shown")
        window.desk.view_as(None)
        report_clicks(window, "")
        window.close()
        window = window_on(Path(scratch), "island-war")
        report("faction to highlight, with the whole map in reach", highlights(window))
        window.close()
        opening(Path(scratch))


if __name__ == "__main__":
    main()
