"""Train the net, and write its weights into the package: `python -m training.train`."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import nn

from scorekeeper.photo.ink import CROP_HEIGHT, NARROW, WIDE, Array
from scorekeeper.photo.net import LAYERS, LETTERS, WEIGHTS
from training.examples import examples_of, some_sheet
from training.writers import Use

_KINDS_OF_SHEET = 90
_BATCH = 48
# Bids and totals come in batches of their own, so the last steps use the statistics of both.
_FROZEN_FROM = 0.85

Pile = tuple[Array, list[str]]


def piles(sheets: list[Any], pages: int, rng: Generator, use: Use) -> list[Pile]:
    """Return the narrow crops and the wide ones, as bytes, with what they say."""
    crops = {width: bytearray() for width in (NARROW, WIDE)}
    texts: dict[int, list[str]] = {width: [] for width in crops}
    for index in range(pages):
        sheet, page = sheets[index % len(sheets)]
        for cut, text in examples_of(sheet, page, rng, use):
            crops[cut.shape[1]] += np.rint(cut * 255).astype(np.uint8).tobytes()
            texts[cut.shape[1]].append(text)
    return [
        (np.frombuffer(crops[width], np.uint8).reshape(-1, 1, CROP_HEIGHT, width), texts[width])
        for width in crops
    ]


def new_net() -> Any:
    net, channels = nn.ModuleList(), 1
    for layer in LAYERS:
        conv = nn.Conv2d(
            channels, layer.channels, layer.kernel, layer.stride, layer.padding, bias=False
        )
        pool = nn.Identity() if layer.pool == (1, 1) else nn.MaxPool2d(layer.pool)
        net.append(nn.Sequential(conv, nn.BatchNorm2d(layer.channels), pool, nn.ReLU(inplace=True)))
        channels = layer.channels
    net.append(nn.Linear(channels, len(LETTERS) + 1))
    for weights in net.parameters():
        if weights.dim() == 4:
            weights.data = weights.data.contiguous(memory_format=torch.channels_last)
    return net


def losses(net: Any, pile: Pile, chosen: Array) -> Any:
    """Return minus the logarithm of the chance that the net gives each cell's text."""
    values = torch.from_numpy(pile[0][chosen]).float() / 255
    for layer, block in zip(LAYERS, net, strict=False):
        values = block(values) + values if layer.adds else block(values)
    chances = net[-1](values[:, :, 0].permute(2, 0, 1)).log_softmax(-1)
    texts = [pile[1][index] for index in chosen]
    letters = torch.tensor([LETTERS.index(letter) for letter in "".join(texts)], dtype=torch.long)
    steps, lengths = torch.tensor([len(chances)] * len(texts)), torch.tensor([*map(len, texts)])
    return nn.functional.ctc_loss(chances, letters, steps, lengths, len(LETTERS), "none")


def learn(net: Any, training: list[Pile], steps: int, rng: Generator) -> Iterator[float]:
    """Yield the loss now and then, and at the end."""
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05)
    pace = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, steps, pct_start=0.1)
    orders = [
        np.concatenate(
            [rng.permutation(len(texts)) for _ in range(steps * _BATCH // len(texts) + 1)]
        )
        for _, texts in training
    ]
    recent = []
    for step in range(steps):
        net.train(step < _FROZEN_FROM * steps)
        optimiser.zero_grad()
        for pile, order in zip(training, orders, strict=True):
            loss = losses(net, pile, order[step * _BATCH : (step + 1) * _BATCH]).mean()
            loss.backward()
            recent.append(loss.item())
        nn.utils.clip_grad_norm_(net.parameters(), 5)
        optimiser.step()
        pace.step()
        if (steps - step) % 250 == 1:
            yield float(np.mean(recent[-500:]))


def save(net: Any, path: Path) -> None:
    """Fold each normalisation into its convolution, in the order of axes that `photo.net` uses."""
    found = {"kernel": net[-1].weight.T, "bias": net[-1].bias}
    for index, (conv, norm, *_) in enumerate(net[:-1]):
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        found[f"kernel{index}"] = conv.weight.permute(2, 3, 1, 0) * gain
        found[f"bias{index}"] = norm.bias - gain * norm.running_mean
    np.savez_compressed(
        path, **{name: each.detach().half().numpy() for name, each in found.items()}
    )


@click.command()
@click.option("--seed", default=1)
@click.option("--pages", default=1600, help="Filled pages to learn from.")
@click.option("--steps", default=8000)
@click.option("--output", default=WEIGHTS, type=Path)
def main(seed: int, pages: int, steps: int, output: Path) -> None:
    # One thread, so that a seed gives the same weights again.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(seed)
    rng, net = np.random.default_rng(seed), new_net()
    sheets = [some_sheet(rng) for _ in range(min(pages, _KINDS_OF_SHEET))]
    for loss in learn(net, piles(sheets, pages, rng, "training"), steps, rng):
        click.echo(f"{time.strftime('%X')} loss {loss:.3f}")
        save(net, output)
    net.eval()
    with torch.no_grad():
        for pile in piles(sheets, 20, rng, "tuning"):
            right = losses(net, pile, np.arange(len(pile[1]))).exp() < 2
            click.echo(f"Hard cells of other writers: {right.float().mean():.1%} right")


if __name__ == "__main__":
    main()
