"""The gamemaster's direct edits."""
