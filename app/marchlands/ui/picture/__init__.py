"""The dialogs that adjust and replace the map's picture."""
