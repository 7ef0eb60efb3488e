"""A drawn map, and what a phone makes of it on a kitchen table."""

import cv2
import numpy as np
from PIL import Image

WIDTH, HEIGHT = 900, 600
BARE = ((60, 60), (450, 40), (840, 60), (60, 540), (840, 540), (450, 560), (450, 450))
COLOURED = {(200, 200): (150, 200, 240), (700, 300): (235, 170, 150), (450, 200): (225, 240, 190)}
INKED = ((320, 300), (580, 400))


def drawn_map():
    pixels = np.full((HEIGHT, WIDTH, 3), 255, np.uint8)
    lands = ((100, 100, 320, 500), (580, 100, 800, 500), (320, 100, 580, 330), (320, 330, 580, 500))
    for land, colour in zip(lands, (*COLOURED.values(), (255, 255, 255)), strict=True):
        cv2.rectangle(pixels, land[:2], land[2:], colour, -1)
    for land in lands:
        cv2.rectangle(pixels, land[:2], land[2:], (20, 20, 20), 4)
    cv2.putText(pixels, "Marsh", (380, 400), cv2.FONT_HERSHEY_SIMPLEX, 1, (20, 20, 20), 2)
    return pixels


def seen_corners(pitch=0.5, yaw=0.25, roll=0.1, lens=1100):
    """Where a pinhole camera of 1280 by 960 pixels sees the paper's corners."""
    flat = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * (WIDTH / 2, HEIGHT / 2, 0)
    space = flat @ cv2.Rodrigues(np.array([-pitch, yaw, roll], float))[0].T + (0, 0, lens * 1.1)
    return space[:, :2] / space[:, 2:] * lens + (640, 480)


def photograph(path):
    """Skewed, under a yellow lamp, darker to one side, and with a bluish shadow across it."""
    paper = np.float32([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)])
    matrix = cv2.getPerspectiveTransform(paper - 0.5, np.float32(seen_corners() - 0.5))
    photo = cv2.warpPerspective(drawn_map(), matrix, (1280, 960), borderValue=(120, 85, 55)).astype(float)
    shadow = cv2.GaussianBlur(cv2.ellipse(np.zeros((960, 1280)), (820, 760), (230, 400), 20, 0, 360, 1, -1), (0, 0), 18)
    photo *= np.linspace(0.95, 0.7, 1280)[:, None] * (1, 0.92, 0.76) * (1 - shadow[..., None] * (0.45, 0.43, 0.38))
    photo += np.random.default_rng(1).normal(0, 2.5, photo.shape)
    Image.fromarray(photo.clip(0, 255).astype(np.uint8)).save(path, quality=88)
    return path
