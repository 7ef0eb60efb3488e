"""Painting the map, for the screen and for export."""
