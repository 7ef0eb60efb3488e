"""The open campaign, and the one path that every change takes."""
