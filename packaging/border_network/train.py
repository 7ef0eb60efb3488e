"""Trains the border network on maps drawn as it goes: `python -m border_network.train FOLDER`, from packaging/."""

import argparse
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch.nn import functional
from torch.optim import swa_utils

from .chance import Array, Chance
from .maps import draw_map
from .model import BorderNetwork, export

CROP = 144
BATCH = 6
MAPS_KEPT = 500
RATE = 0.012


class Muon:
    """Momentum whose steps are made orthogonal, which trains convolutions in far fewer steps than Adam.

    torch.optim.Muon takes only matrices, and works in bfloat16, which most processors are slow at.
    """

    def __init__(self, weights: list[Any]) -> None:
        self.pairs = [(weight, torch.zeros_like(weight)) for weight in weights]

    def step(self, rate: float) -> None:
        for weight, momentum in self.pairs:
            momentum.lerp_(weight.grad, 0.1)
            step = weight.grad.lerp(momentum, 0.9).flatten(1)
            step = step / (step.norm() + 1e-9)
            for _ in range(5):
                square = step @ step.T
                step = 3.4445 * step + (-4.775 * square + 2.0315 * square @ square) @ step
            weight.data.mul_(1 - 0.03 * rate).sub_(step.view(weight.shape), alpha=rate)


def _crop(chance: Chance, sheet: Array) -> Array:
    top, left = (chance.randrange(side - CROP) for side in sheet.shape[1:])
    crop = sheet[[*chance.sample(range(3), 3), 3, 4], top : top + CROP, left : left + CROP]
    # Lettering is mostly upright, which is worth knowing.
    return np.rot90(crop, chance.randrange(4), (1, 2)) if chance.odds(0.3) else crop


def batches(chance: Chance) -> Iterator[Any]:
    """Crops from a stock of maps that is slowly renewed, since drawing one costs as much as learning from it."""
    stock = deque((draw_map(chance) for _ in range(40)), MAPS_KEPT)
    while True:
        if chance.odds(0.8 if len(stock) < MAPS_KEPT else 0.45):
            stock.append(draw_map(chance))
        crops = np.stack([_crop(chance, chance.choice(stock)) for _ in range(BATCH)])
        yield torch.from_numpy(crops).float() / 255


def _nearby(strength: Any) -> Any:
    return functional.avg_pool2d(strength, 5, 1, 2) + 0.002


def loss_on(network: BorderNetwork, batch: Any) -> Any:
    picture, ridge, hidden = batch[:, :3], batch[:, 3:4], batch[:, 4:]
    gain = 1 - 0.35 * torch.rand(BATCH, 3, 1, 1) * torch.rand(BATCH, 1, 1, 1)
    picture = picture * gain + (1 - gain) * torch.rand(BATCH, 1, 1, 1)
    odds = network(picture.contiguous(memory_format=torch.channels_last))
    # One leak merges two territories, so a border counts most where it cannot be seen.
    weight = 1 + 0.5 * ridge + hidden * (0.5 + ridge)
    losses = functional.binary_cross_entropy_with_logits(odds, ridge, weight, reduction="none")
    # Under a label the exact course is a guess: any ridge within two pixels will do, but there must be one.
    leaks = (_nearby(ridge) / _nearby(odds.sigmoid())).log().relu() * (ridge > 0.9)
    # A crowd of tiny territories must not drown out the rest of the batch.
    share = (0.12 / (0.04 + ridge.mean((1, 2, 3), keepdim=True))).sqrt()
    return ((losses + 2 * leaks) * share)[..., 4:-4, 4:-4].mean()


def train(network: BorderNetwork, folder: Path, minutes: float, seed: int, rates: tuple[float, float]) -> None:
    """Learn for so long, at a rate that slides between two shares of the full one, saving each minute."""
    inner = {name for name, weight in network.named_parameters() if weight.ndim == 4} - {"stem", "head.weight"}
    muon = Muon([weight for name, weight in network.named_parameters() if name in inner])
    adam = torch.optim.Adam([weight for name, weight in network.named_parameters() if name not in inner])
    # A running average of the weights is steadier than the latest ones.
    steady = swa_utils.AveragedModel(network, multi_avg_fn=swa_utils.get_ema_multi_avg_fn(0.99), use_buffers=True)
    start = saved = time.monotonic()
    losses = []
    for step, batch in enumerate(batches(Chance(seed)), 1):
        done = min(1, (time.monotonic() - start) / 60 / minutes)
        share = rates[0] + (rates[1] - rates[0]) * done
        rate = RATE * min(1, step / 20) * share
        # Small batches make the normalisation jitter, so it is held still for the last, gentle steps.
        network.train(share > 0.25)
        network.zero_grad()
        loss = loss_on(network, batch)
        loss.backward()
        muon.step(rate)
        adam.param_groups[0]["lr"] = rate / 2
        adam.step()
        steady.update_parameters(network)
        losses.append(loss.item())
        if done == 1 or time.monotonic() - saved > 60:
            print(f"{done:.0%}: step {step}, loss {np.mean(losses):.4f}", flush=True)
            torch.save(network.state_dict(), folder / "borders.pt")
            export(steady.module, folder / "borders.onnx")
            saved, losses = time.monotonic(), []
        if done == 1:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="receives borders.onnx and borders.pt, from which a run continues")
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rates", type=float, nargs=2, default=(1, 0), help="first and last share of the full rate")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)
    network = BorderNetwork().to(memory_format=torch.channels_last)
    args.folder.mkdir(parents=True, exist_ok=True)
    if (checkpoint := args.folder / "borders.pt").exists():
        network.load_state_dict(torch.load(checkpoint))
    train(network, args.folder, args.minutes, args.seed, args.rates)


if __name__ == "__main__":
    main()
