"""How long a battle takes to settle and commit, at 1,000 territories: python -m tests.benchmarks.battles"""

import random
import tempfile
from pathlib import Path

from marchlands.document.document import Document
from marchlands.edits.rules import SetRules
from marchlands.rules.war.recording import Fight, Record
from tests.benchmarks.big_map import big_campaign
from tests.benchmarks.timing import report, timed
from tests.rules.players import Players

BATTLES = 100


def settling_times(document, players):
    times = []
    while len(times) < BATTLES:
        action = players.next_action(document.campaign)
        # Choosing has worked out the marches. A script's battle gets no such start.
        document.campaign.memo.clear()
        milliseconds = timed(document.perform, action)
        if isinstance(action, Fight | Record):
            times.append(milliseconds)
    return times


def main():
    for rules in ("simple", "badlands", "island-war", "grand"):
        with tempfile.TemporaryDirectory() as folder:
            chance = random.Random(1)
            document = Document(Document.create(Path(folder, "big.march"), big_campaign(1000, rules)).path, chance)
            document.perform(SetRules(description="Fills the time loop."))
            report(f"settling a battle under {rules}", settling_times(document, Players(chance)))


if __name__ == "__main__":
    main()
