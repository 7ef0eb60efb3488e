"""Marchlands: a map editor and campaign tracker for tabletop wargame campaigns."""
