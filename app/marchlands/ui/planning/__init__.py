"""For players: the way to distant land, threats, and land tried on."""
