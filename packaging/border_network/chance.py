"""The random numbers, colours and textures that every part of a synthetic map is made from."""

import math
import random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's annotations do not keep track of element types.
Array = NDArray[Any]

SIZE = 320
# Shapes are laid out at twice the size, so that a line can fall between pixels.
FINE = 2 * SIZE


class Chance(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def odds(self, share: float) -> bool:
        return self.random() < share

    def scale(self, low: float, high: float) -> float:
        """A size between two others, each doubling as likely as the next."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def spot(self, size: int = SIZE) -> Array:
        return self.arrays.uniform(0, size, 2)

    def colour(self, low: float = 0, high: float = 1) -> Array:
        colour = self.arrays.uniform(low, high, 3)
        grey = self.uniform(low, high)
        return np.asarray(grey + (colour - grey) * self.choice((0.15, 0.5, 1, 1)), np.float32)

    def ink(self) -> Array:
        """Mostly dark, sometimes white, sometimes anything."""
        return self.colour(*self.choices(((0, 0.05), (0, 0.3), (0.85, 1), (0, 1)), (4, 3, 1, 2))[0])

    def clouds(self, grain: float, size: int = SIZE) -> Array:
        """Smooth noise with a spread of about 1 and features about `grain` pixels across."""
        count = int(size / grain) + 2
        coarse = self.arrays.standard_normal((count, count), np.float32)
        return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)

    def fractal(self, grain: float, roughness: float, size: int = SIZE) -> Array:
        total, strength = self.clouds(grain, size), 1.0
        while (grain := grain / 2.5) > 2.5:
            strength *= roughness
            total += strength * self.clouds(grain, size)
        return total

    def wander(self, start: Array, steps: int, stride: float, bend: float) -> Array:
        """The points of a winding path."""
        heading = self.uniform(0, math.tau) + np.cumsum(self.arrays.normal(0, bend, steps))
        heading += self.arrays.normal(0, bend, steps)
        return np.asarray(start + np.cumsum(stride * np.stack([np.cos(heading), np.sin(heading)], 1), 0), np.int32)


def blur(picture: Array, radius: float) -> Array:
    return cv2.GaussianBlur(picture, (2 * math.ceil(2.5 * radius) + 1,) * 2, radius)


def shrink(fine: Array, aliased: bool = False) -> Array:
    """From the size of the layout to the size of the picture."""
    return np.ascontiguousarray(fine[::2, ::2]) if aliased else cv2.resize(fine, None, None, 0.5, 0.5, cv2.INTER_AREA)


def paint(picture: Array, cover: Array, colour: Array) -> None:
    """Lay a colour on a picture whose channels come first, as thickly as `cover` says."""
    picture += cover * (colour[:, None, None] - picture)
