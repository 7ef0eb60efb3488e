import pytest

from marchlands.edits.factions import EditFaction, RemoveFaction
from marchlands.edits.settings import SetTitle
from marchlands.edits.shapes import DeleteTerritory
from marchlands.edits.territories import Assign, EditTerritory, SetException
from marchlands.rules.forts import Fortify
from tests.worlds import after, grid, holding, told

CAMPAIGN = after(holding(grid("A B C D E", started=True), Red="A B"), Fortify(territory="A"))
CAMPAIGN = after(CAMPAIGN, EditTerritory(territory="E", kind="special", requires=("D",)))


@pytest.mark.parametrize(
    ("action", "story"),
    [
        (Assign(territory=("A", "B"), to="Blue"), "Blue takes A and B from Red."),
        (Assign(territory=("A", "C", "D"), to="Red"), "Red takes C and D."),
        (Assign(territory=(1, 2, 3, 4, 5), to="Blue"), "Blue takes 5 territories."),
        (
            EditTerritory(territory="B", name="Ford", notes="wet", kind="ordinary"),
            "B is now called Ford. Ford: notes changed.",
        ),
        (EditTerritory(territory="B", name=""), "B loses its name, and is territory 2."),
        (EditTerritory(territory="A", kind="wild"), "A: kind changed. No one holds A now. The fort at A is razed."),
        (
            SetException(territory="A", rule="cannot-pass", note="Plague."),
            "Exception: no one may pass through A (Plague).",
        ),
        (SetException(territory="A", rule="may-attack"), "Exception: anyone may attack A."),
        (SetException(territory="A", rule="cannot-attack", faction="Blue"), "Exception: Blue cannot attack A."),
        (EditFaction(faction="Red", position="B"), "The army of Red stands at B."),
        (RemoveFaction(faction="Red"), "Red leaves the campaign. Its 2 territories become unclaimed."),
        (DeleteTerritory(territory="D"), "D is deleted. D is no longer a prerequisite of E."),
        (SetTitle(title=" "), "The campaign has no title now."),
    ],
)
def test_a_story_tells_what_changed_and_no_more(action, story):
    assert told(CAMPAIGN, action) == story
