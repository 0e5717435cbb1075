"""Train the network that reads a square, and write it to `scrabble_cli/photo/tiles.onnx`."""

import argparse
import multiprocessing
import unicodedata
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from scrabble_cli.photo.shapes import PATCH, SHAPES, TURNS, as_input

from . import fonts
from .boards import WEIGHTS
from .camera import examples

MODEL = Path(__file__).resolve().parents[2] / "scrabble_cli" / "photo" / "tiles.onnx"
_BATCH, _RATE = 128, 4e-3
_FIRST_LETTER = 2


def _layer(inputs: int, outputs: int, stride: int = 1, width: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, width, stride, width // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


def _parts() -> Tensor:
    """Return which parts each output has: itself, its plain letter and its accent.

    An output's score is the sum of its parts' scores, so a rare letter learns from its relatives.
    """
    own = [
        {f"={shape}", *unicodedata.normalize("NFD", shape if len(shape) == 1 else "")}
        for shape in SHAPES
    ]
    own = [parts | ({"no accent"} if len(parts) == 2 else set()) for parts in own]
    own += [{f"turn {turn}"} for turn in range(TURNS)]
    names = sorted(set().union(*own))
    return torch.tensor([[float(name in parts) for parts in own] for name in names])


class Network(nn.Module):  # type: ignore[misc]
    """A small convolutional network, which scores each of `SHAPES` and then each of `TURNS`."""

    def __init__(self) -> None:
        super().__init__()
        self.parts = _parts()
        self.shift = torch.zeros(len(SHAPES) + TURNS)
        self.layers = nn.Sequential(
            _layer(3, 16, stride=2, width=5),
            _layer(16, 32),
            nn.MaxPool2d(2),
            _layer(32, 48),
            _layer(48, 64),
            nn.MaxPool2d(2),
            _layer(64, 96),
            _layer(96, 96, stride=2),
            nn.Flatten(),
            nn.Linear(96 * 9, 160),
            nn.BatchNorm1d(160),
            nn.ReLU(),
            nn.Linear(160, len(self.parts)),
        )

    def forward(self, patches: Tensor) -> Tensor:
        scores: Tensor = self.layers(patches) @ self.parts + self.shift
        return scores


def _loss(scores: Tensor, shapes: Tensor, turns: Tensor) -> Tensor:
    """Return the loss. Of a turned letter, only its turn and that it is a letter are asked."""
    of_shapes, of_turns = scores[:, : len(SHAPES)], scores[:, len(SHAPES) :]
    is_letter = shapes >= _FIRST_LETTER
    is_turned = is_letter & (turns > 0)
    named = cross_entropy(of_shapes, shapes, reduction="none", label_smoothing=0.01)
    any_letter = -of_shapes.log_softmax(1)[:, _FIRST_LETTER:].logsumexp(1)
    turned = cross_entropy(of_turns, turns, reduction="none")
    return (torch.where(is_turned, any_letter, named) + 0.5 * turned * is_letter).mean()


def _one_thread() -> None:
    cv2.setNumThreads(1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.photo.train", description=__doc__)
    parser.add_argument("--pieces", type=int, default=12_000, help="each has 36 squares")
    parser.add_argument("--epochs", type=int, default=4)
    options = parser.parse_args()
    fonts.fetch()
    with multiprocessing.Pool(initializer=_one_thread) as pool:
        drawn = pool.map(examples, range(options.pieces), chunksize=100)
    patches, shapes, turns = (np.concatenate(column) for column in zip(*drawn, strict=True))
    torch.manual_seed(0)
    network, order = Network(), np.random.default_rng(0)
    network.to(memory_format=torch.channels_last)
    steps = len(patches) // _BATCH
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _RATE, options.epochs * steps, pct_start=0.15
    )
    for epoch in range(options.epochs):
        total = 0.0
        for batch in order.permutation(len(patches))[: steps * _BATCH].reshape(steps, _BATCH):
            inputs = torch.from_numpy(as_input(patches[batch])).contiguous(
                memory_format=torch.channels_last
            )
            with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
                scores = network(inputs)
            loss = _loss(
                scores.float(), torch.from_numpy(shapes[batch]), torch.from_numpy(turns[batch])
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item() / steps
        print(f"Epoch {epoch + 1}: loss {total:.3f}", flush=True)
    # The letters that were drawn most often must not be favoured for that.
    network.shift[_FIRST_LETTER : len(SHAPES)] = (max(WEIGHTS) / torch.tensor(WEIGHTS)).log()
    example, batches = torch.zeros(1, 3, PATCH, PATCH), {"patches": {0: "count"}}
    torch.onnx.export(
        network.eval(),
        (example,),
        MODEL,
        input_names=["patches"],
        dynamic_axes=batches,
        dynamo=False,
    )


if __name__ == "__main__":
    main()
