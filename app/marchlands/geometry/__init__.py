"""Shapes, shared borders and neighbours."""
