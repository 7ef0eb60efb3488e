"""The rules of play: one module for each group."""
