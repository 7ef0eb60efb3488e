"""Telling the light that fell on a map from what is printed on it.

Print changes colour abruptly, and light gradually. So the light is rebuilt from the picture's gentle slopes alone,
and a coloured area keeps its colour however large it is.
"""

from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.fft import dctn, idctn

Pixels: TypeAlias = NDArray[np.uint8]
Field: TypeAlias = NDArray[Any]

WORKING_SIZE = 640  # pixels along the longer side; the figures below go with it

_INK = np.ones((7, 7), np.uint8)  # anything thinner is a line or a letter
_LEAST_STEP = 0.016  # of a logarithm, from pixel to pixel
_PAPER_HUE, _PAPER_LIGHT = 0.03, 0.1  # how far bare paper may stray from the rest of it
_STRONGEST_CAST = 0.35
_MOST_GAIN = 5
_WHITE = 257  # a little over, so that the paper's grain goes too


def paper_colour(pixels: Field) -> Field:
    """Paper is what is light in all three colours."""
    colours = pixels.reshape(-1, 3)
    darkest = colours.min(axis=1)
    low, high = np.percentile(darkest, (80, 97), method="nearest")
    return np.asarray(np.median(colours[(darkest >= low) & (darkest <= high)], axis=0))


def gains(small: Pixels) -> Field:
    """What to multiply each pixel by, for white paper under even light."""
    ground = cv2.morphologyEx(cv2.GaussianBlur(small, (0, 0), 0.6), cv2.MORPH_CLOSE, _INK)
    seen = np.log(cv2.medianBlur(ground, 5).astype(np.float32) + 4)
    light = _gentle_part(seen)
    paper = paper_colour(seen - light)
    paper = np.maximum(paper, paper.max() - 2 * _STRONGEST_CAST)
    light = light + paper
    light = light + _left_on_paper(seen - light)
    return np.asarray(np.clip(_WHITE / np.maximum(np.exp(light) - 4, 1), 1, _MOST_GAIN), np.float32)


def _gentle_part(seen: Field) -> Field:
    """The light that has the picture's slopes, but none of its steps."""
    slopes = [_slope(seen, axis) for axis in (0, 1)]
    # However faint, a step is much steeper than its surroundings. The edge of a shadow is not.
    steps = sum(np.abs(_blurred(slope, 0.8) - _blurred(slope, 3)) for slope in slopes)
    is_step = np.asarray(np.max(steps, axis=2) > _LEAST_STEP, np.uint8)
    gentle = 1 - cv2.dilate(is_step, np.ones((3, 3), np.uint8)).astype(np.float32)
    nearby, gentle = _blurred(gentle, 5)[..., None] + 0.002, gentle[..., None]
    bends = np.zeros_like(seen)
    for axis, slope in enumerate(slopes):
        slope *= gentle
        slope += (1 - gentle) * _blurred(slope, 5) / nearby  # under a step, the light goes on as beside it
        np.moveaxis(slope, axis, 0)[-1] = 0
        bends += np.diff(slope, axis=axis, prepend=0)
    down, across = (2 * np.cos(np.pi * np.arange(count) / count) - 2 for count in seen.shape[:2])
    weights = down[:, None] + across
    weights[0, 0] = np.inf
    light = idctn(dctn(bends, axes=(0, 1)) / weights[..., None], axes=(0, 1))
    return _blurred(np.ascontiguousarray(light, np.float32), 1.5)


def _left_on_paper(rest: Field) -> Field:
    """Bare paper must come out white, so what remains on it is light too."""
    left = np.zeros_like(rest)
    for reach in (40, 16, 6):
        off = rest - left
        brightness = off.mean(axis=2, keepdims=True)
        is_paper = (np.abs(off - brightness).max(axis=2, keepdims=True) < _PAPER_HUE) & (brightness > -_PAPER_LIGHT)
        weight = np.repeat(is_paper, 3, axis=2).astype(np.float32)
        left += _blurred(off * weight, reach) / (_blurred(weight, reach) + 0.03)
    return left


def _slope(field: Field, axis: int) -> Field:
    return np.diff(field, axis=axis, append=np.take(field, [-1], axis))


def _blurred(field: Field, reach: float) -> Field:
    if reach <= 3:
        return np.asarray(cv2.GaussianBlur(field, (0, 0), reach))
    for _ in range(3):  # three boxes make a bell, at a cost that does not grow with its width
        field = cv2.blur(field, (2 * round(reach) + 1,) * 2)
    return field
