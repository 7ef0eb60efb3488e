"""Declaring and recording battles."""
