"""The window: views, panels and tools."""
