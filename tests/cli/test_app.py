import os
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "marchlands"]


def test_a_file_or_nothing_opens_the_window(cli, war, windows):
    for arguments in ([], [war], [war, "--player", "орки"], ["--player=Red", war]):
        assert cli(*arguments).status == 0
    assert windows == [(None, None), (war, None), (war, "Орки"), (war, "Red")]


def test_bad_input_is_refused_before_any_window(cli, war, windows):
    Path("torn.march").write_bytes(war.read_bytes()[:6000])
    cases = {("gone.march",): "no file", ("torn.march",): "damaged", (war, "--player", "Elves"): "Elves"}
    for arguments, words in cases.items():
        result = cli(*arguments)
        assert (result.status, words in result.err) == (1, True)
    assert not windows


@pytest.mark.parametrize(
    "line", ["stauts", "stauts a.march", "status", "demo", "--player Red", "--what", "export a -o b.png --width x"]
)
def test_wrong_usage_exits_with_2(cli, windows, line):
    result = cli(*line.split())
    assert (result.status, result.out, windows) == (2, "", [])


def test_version_and_help(cli):
    assert cli("--version").out.startswith("marchlands 0.")
    assert "targets" in cli("--help").out


def test_text_is_utf8_under_an_ascii_locale(war):
    locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([*COMMAND, "targets", war, "Орки", "--json"], env=locale, capture_output=True, check=True)
    assert '"faction": "Орки"' in done.stdout.decode()


def test_do_commits_each_line_of_a_pipe_before_the_next_is_sent(cli, war):
    with subprocess.Popen([*COMMAND, "do", war, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(b'{"do": "set-date", "date": "2600-01-02"}\n')
        bot.stdin.flush()
        assert b"2 January 2600" in bot.stdout.readline()
        assert cli("status", war, "--json").json["date"] == "2600-01-02"
    assert bot.returncode == 0
