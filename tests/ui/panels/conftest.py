import pytest
from PySide6.QtWidgets import QHBoxLayout, QWidget

from marchlands.document.document import Document
from marchlands.ui.desk import Desk
from marchlands.ui.panels.factions import FactionsPanel
from marchlands.ui.panels.territory import TerritoryPanel
from tests.worlds import after, grid


class Bench(QWidget):
    """Both panels, at the size that they have in the window."""

    def __init__(self, desk):
        super().__init__()
        self.desk, self.notices = desk, []
        self.factions, self.territory = FactionsPanel(desk), TerritoryPanel(desk)
        self.factions.setFixedSize(220, 640)
        self.territory.setFixedSize(310, 640)
        layout = QHBoxLayout(self)
        layout.addWidget(self.factions)
        layout.addWidget(self.territory)
        desk.noticed.connect(self.notices.append)

    def land(self, id):
        return self.desk.campaign.territories[id]

    def faction(self, id):
        return self.desk.campaign.factions[id]


@pytest.fixture
def bench(qtbot, tmp_path):
    """Six territories in two rows, with ids 1 to 6. Red is 7 and Blue is 8."""

    def make(*actions, **options):
        campaign = after(grid("Ash Birch Cedar", "Dale Elm Fen", **options), *actions)
        widget = Bench(Desk(Document.create(tmp_path / "test.march", campaign)))
        qtbot.addWidget(widget)
        with qtbot.waitActive(widget):
            widget.show()
            widget.activateWindow()
        return widget

    return make
