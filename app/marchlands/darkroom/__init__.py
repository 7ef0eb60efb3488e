"""Pixel work on the map's picture: moving it, whitening its paper, and finding that paper in a photo."""
