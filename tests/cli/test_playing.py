from pathlib import Path

WALL = {"do": "build", "faction": "Red", "piece": "wall", "grade": 3, "from": [10, 10], "to": [23, 10]}
SEAT = {"do": "found-seat", "faction": "Red", "territory": "Home"}


def balance(cli):
    return cli("status", "war.march", "--json").json["factions"][0]["building_points"]


def test_do_stops_at_the_first_refused_line_and_keeps_those_before(cli, do, war):
    result = do(SEAT, WALL, {"do": "advance", "days": 31})
    assert result.status == 1
    assert "founds its seat" in result.out
    assert "line 2" in result.err and "costs 6" in result.err
    assert cli("status", war, "--json").json["entry"] == 3


def test_a_ruling_overrides_the_rules_and_can_be_undone(cli, do, war):
    assert "Ruling: a gift" in do(SEAT, WALL | {"ruling": "a gift"}).out
    assert balance(cli) == -2
    assert "wall" in cli("undo", war).out
    assert balance(cli) == 4
    assert cli("redo", war).status == 0
    assert balance(cli) == -2
    assert cli("redo", war) == (1, "", "There is nothing to redo.\n")


def test_do_reads_a_file_as_windows_saves_it(cli, war):
    Path("turn.jsonl").write_bytes('// war\r\n\r\n{"do": "assign", "territory": 1, "to": "Орки"}\r\n'.encode("utf-16"))
    assert "Орки takes Home from Red" in cli("do", war, "turn.jsonl").out
    assert cli("do", war, "turn.jsonl").out == "Line 3 changes nothing.\n"
    assert cli("do", war, "gone.jsonl") == (1, "", "There is no file gone.jsonl.\n")
