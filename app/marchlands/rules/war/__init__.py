"""Battles, from the challenge to the new map."""
