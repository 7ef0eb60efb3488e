"""Frozen values: territories, factions, seats, entries."""
