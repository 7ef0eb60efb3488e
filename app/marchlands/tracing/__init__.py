"""From a picture to shapes."""
