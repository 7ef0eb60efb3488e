"""The time loop, the standings, and what factions do between battles."""
