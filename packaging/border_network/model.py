"""The border network: a small U-Net that does no work at full resolution."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.nn import functional

WIDTHS = (16, 32, 48, 64)  # Channels at a half, a quarter, an eighth and a sixteenth of the picture's size.


def _layer(before: int, after: int, stride: int = 1) -> Any:
    return nn.Sequential(nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU(True))


class Residual(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(_layer(width, width), _layer(width, width))

    def forward(self, features: Any) -> Any:
        return features + self.layers(features)


class BorderNetwork(nn.Module):  # type: ignore[misc]
    """From colours (0 to 1, sides a multiple of 16) to the log-odds of a border at each pixel."""

    def __init__(self) -> None:
        super().__init__()
        half, quarter, eighth, sixteenth = WIDTHS
        self.stem = nn.Parameter(torch.randn(half, 3, 4, 4) * 0.1 + torch.randn(half, 1, 4, 4) * 0.1)
        self.first = nn.Sequential(nn.BatchNorm2d(half), nn.ReLU(True), _layer(half, half))
        self.down = nn.ModuleList(
            [
                nn.Sequential(_layer(half, quarter, 2), _layer(quarter, quarter)),
                nn.Sequential(_layer(quarter, eighth, 2), Residual(eighth)),
                nn.Sequential(_layer(eighth, sixteenth, 2), Residual(sixteenth)),
            ]
        )
        self.narrow = nn.ModuleList(nn.Conv2d(wide, narrow, 1) for narrow, wide in pairwise(WIDTHS))
        self.up = nn.ModuleList(_layer(width, width) for width in WIDTHS[:-1])
        self.head = nn.ConvTranspose2d(half, 1, 4, 2, 1)
        nn.init.normal_(self.head.weight, std=0.05)
        nn.init.constant_(self.head.bias, -2)

    def forward(self, picture: Any) -> Any:
        # Damping each filter's mean lets a faint line count for more than the colour of the ground.
        stem = self.stem - 0.85 * self.stem.mean((2, 3), keepdim=True)
        levels = [self.first(functional.conv2d(picture - 0.5, stem, stride=2, padding=1))]
        for down in self.down:
            levels.append(down(levels[-1]))
        features = levels.pop()
        for level in reversed(range(len(levels))):
            coarse = functional.interpolate(self.narrow[level](features), scale_factor=2)
            features = self.up[level](levels[level] + coarse)
        return self.head(features)


def export(network: BorderNetwork, path: Path) -> None:
    """Write the network for ONNX Runtime, replacing any older file in one step."""
    draft = path.with_suffix(".part")
    sides = {2: "height", 3: "width"}
    torch.onnx.export(
        nn.Sequential(network, nn.Sigmoid()).eval(),
        (torch.zeros(1, 3, 64, 64),),
        str(draft),
        input_names=["picture"],
        output_names=["strength"],
        dynamic_axes={"picture": sides, "strength": sides},
        opset_version=17,
        dynamo=False,
    )
    draft.replace(path)
