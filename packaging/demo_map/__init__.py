"""Draws the demo map and writes its campaign. From packaging/, run `python -m demo_map`."""
