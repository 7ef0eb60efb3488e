"""What the program needs from the machine. Standard library only."""
