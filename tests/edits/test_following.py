import pytest

from marchlands.campaign.integrity import broken_references
from marchlands.document.resolving import resolved
from marchlands.edits.borders import CloseBorder, Link
from marchlands.edits.factions import EditFaction
from marchlands.edits.following import losses
from marchlands.edits.regrouping import Merge, Split
from marchlands.edits.shapes import DeleteTerritory
from marchlands.edits.territories import Assign, EditTerritory, SetException
from marchlands.rules.building import Build
from marchlands.rules.forts import Fortify, GiveLeave
from marchlands.rules.seats import FoundSeat
from tests.worlds import after, grid, holding, id_of

WAR = holding(grid("A B C", "D E F", started=True), Red="A B", Blue="C E")
RED, BLUE = id_of(WAR, "Red"), id_of(WAR, "Blue")
A_TAKES_B = Merge(territories=("A", "B"))
FURNISHED = after(
    WAR,
    FoundSeat(faction="Red", territory="B"),
    Build(faction="Red", piece="wall", grade=1, count=1),
    Fortify(territory="B"),
    GiveLeave(territory="B", faction="Blue"),
    EditFaction(faction="Red", position="B"),
    SetException(territory="B", rule="cannot-attack"),
    EditTerritory(territory="B", notes="Wet.", terrain="hills"),
    EditTerritory(territory="F", kind="special", requires=("B",)),
    Link(between=("B", "F")),
    CloseBorder(between=("B", "E")),
)


def outcome(campaign, action):
    entry, now = resolved(campaign, action)
    assert not list(broken_references(now))
    return now, [message.code.removeprefix("lost-") for message in losses(entry.story)]


def test_everything_follows_a_split():
    now, lost = outcome(FURNISHED, Split(stroke=((170, 0), (170, 100))))
    new = now.in_number_order()[-1]
    assert (lost, now.territories[2], now.seats) == ([], FURNISHED.territories[2], FURNISHED.seats)
    assert (new.holder, new.terrain, new.exceptions) == (RED, "hills", now.territories[2].exceptions)
    assert (new.fortification, now.factions[RED].position, now.territories[6].requires) == (None, 2, (2, new.id))
    assert (set(now.graph[2]), set(now.graph[new.id])) == ({1, new.id}, {2, 3, 6})


def test_a_border_stays_closed_when_both_sides_are_split():
    now, _ = outcome(FURNISHED, Split(stroke=((130, 0), (130, 200))))
    upper, lower = ({now.atlas.at((x, y)) for x in (110, 150)} for y in (50, 150))
    assert not any(now.graph.has_edge(one, other) for one in upper for other in lower)


@pytest.mark.parametrize(("kind", "kind_of_part"), [("special", "ordinary"), ("wild", "wild")])
def test_a_split_makes_more_wild_land_but_no_second_special_place(kind, kind_of_part):
    now = after(WAR, EditTerritory(territory="D", kind=kind), Split(stroke=((30, 100), (30, 200))))
    assert (now.territories[4].kind, now.in_number_order()[-1].kind) == (kind, kind_of_part)


def test_everything_follows_a_merge():
    now, lost = outcome(after(FURNISHED, EditTerritory(territory="A", notes="Dry.")), A_TAKES_B)
    whole = now.territories[1]
    assert (lost, whole.holder, whole.fortification, whole.leave) == ([], RED, "fort", (BLUE,))
    assert (whole.notes, whole.exceptions) == ("Dry.\n\nWet.", FURNISHED.territories[2].exceptions)
    assert (now.seat_of(RED).id, now.seat_of(RED).pieces) == (1, FURNISHED.seats[2].pieces)
    assert (now.factions[RED].position, now.factions[RED].has_lost_seat) == (1, False)
    assert (now.territories[6].requires, set(now.graph[1])) == ((1,), {3, 4, 6})


def test_unclaimed_land_takes_the_holder_of_what_it_takes_in():
    now, lost = outcome(WAR, Merge(territories=("D", "E")))
    assert (now.territories[4].holder, lost) == (BLUE, [])


@pytest.mark.parametrize(
    ("setting", "lost"),
    [
        ([Assign(territory="B", to="Blue")], ["holding"]),
        ([Assign(territory="B", to="Blue"), FoundSeat(faction="Blue", territory="B")], ["holding", "seat"]),
        ([EditTerritory(territory="A", kind="wild"), Fortify(territory="B")], ["holding", "fort"]),
        ([EditTerritory(territory="A", kind="special"), FoundSeat(faction="Red", territory="B")], ["seat"]),
        ([Fortify(territory="A"), Fortify(territory="B", fortification="stronghold")], ["fort"]),
        ([FoundSeat(faction="Red", territory="A"), Fortify(territory="B", fortification="stronghold")], ["fort"]),
        ([EditTerritory(territory="B", kind="special")], ["kind"]),
        ([EditTerritory(territory="A", kind="special", requires=("B", "D"))], ["prerequisite"]),
        ([Link(between=("A", "E")), CloseBorder(between=("B", "E"))], ["closed-border"]),
        (
            [SetException(territory="A", rule="may-pass"), SetException(territory="B", rule="cannot-pass")],
            ["exception"],
        ),
        ([CloseBorder(between=("A", "B"))], []),
    ],
)
def test_what_cannot_follow_a_merge_is_named(setting, lost):
    assert outcome(after(WAR, *setting), A_TAKES_B)[1] == lost


def test_what_goes_with_a_deleted_territory_is_named():
    _, lost = outcome(FURNISHED, DeleteTerritory(territory="B"))
    assert lost == ["holding", "seat", "buildings", "fort", "notes", "position", "prerequisite", "link"]
    assert outcome(WAR, DeleteTerritory(territory="D"))[1] == []
