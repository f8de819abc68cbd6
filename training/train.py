"""Train the adapter for one pass over some answers: `python -m training.train --help`."""

import time
from collections.abc import Iterable, Sequence
from functools import cache
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from random import Random
from typing import TypeVar

import click
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional as F

from quizprep.grading.prose.model.download import model_folder
from quizprep.grading.prose.model.inputs import Encoder, hypothesis_block, premise_block
from quizprep.grading.prose.model.merging import ADAPTER
from quizprep.grading.prose.model.weights import WORD_EMBEDDINGS, base_weights
from training import labelled, network
from training.batches import Example, batches

T = TypeVar("T")
SHORT = Path(__file__).parent / "answers" / "short"
_WARM_UP, _SAVE_EVERY = 25, 50  # Steps.
_AVERAGING = 0.992  # The adapter that is shipped is a moving average, which is less noisy.


class Trainer:
    """Its tensors are shared, so that each core's process updates them in place (Hogwild)."""

    def __init__(self, checkpoint: Path, afresh: bool) -> None:
        folder = model_folder()
        self.base = {
            name: torch.from_numpy(array).bfloat16().contiguous()
            for name, array in base_weights(folder)
        }
        with safe_open(folder / "model.safetensors", "pt") as file:
            self.embeddings = file.get_tensor(WORD_EMBEDDINGS).bfloat16()
        self.encode = cache(Encoder(folder))
        self.state = load_file(checkpoint) if checkpoint.exists() else self._new_state(afresh)
        for tensor in self.state.values():
            tensor.share_memory_()
        self.adapter = {
            name.removeprefix("current/"): tensor.requires_grad_()
            for name, tensor in self.state.items()
            if name.startswith("current/")
        }
        self.optimizer = torch.optim.AdamW(
            self.adapter.values(), betas=(0.9, 0.99), weight_decay=0.02, fused=True
        )
        for name, tensor in self.adapter.items():
            kept = ("step", "exp_avg", "exp_avg_sq")
            self.optimizer.state[tensor] = {key: self.state[f"{key}/{name}"] for key in kept}

    def _new_state(self, afresh: bool) -> dict[str, Tensor]:
        state = {}
        shipped = {name: tensor.float() for name, tensor in load_file(ADAPTER).items()}
        for name, tensor in (network.new_adapter(self.base) if afresh else shipped).items():
            state |= {f"{key}/{name}": tensor.clone() for key in ("current", "average")}
            state |= {f"{key}/{name}": tensor * 0 for key in ("exp_avg", "exp_avg_sq")}
            state[f"step/{name}"] = torch.tensor(0.0)
        return state

    def linear(self, inputs: Tensor, name: str) -> Tensor:
        if name in self.adapter:
            return inputs.float() @ self.adapter[name] + self.adapter[f"{name}.bias"]
        outputs = torch.addmm(self.base[f"{name}.bias"], inputs, self.base[name])
        if f"{name}.a" in self.adapter:
            a, b = (self.adapter[f"{name}.{half}"].bfloat16() for half in "ab")
            outputs.addmm_(inputs @ a, b)
        return outputs

    def losses(self, batch: Sequence[Example]) -> Tensor:
        """The summed losses on points, on falsehoods and on matching."""
        blocks, attentions, targets = [], [], []
        for example in batch:
            premise, premise_at = premise_block([*map(self.encode, example.premise)]), len(blocks)
            blocks.append(premise)
            attentions.append(network.Attention(torch.from_numpy(premise.buckets)))
            for passages in example.blocks:
                tokens = [[self.encode(one.text) for one in passage] for passage in passages]
                block = hypothesis_block(premise, tokens)
                hypotheses = [one for passage in passages for one in passage]
                targets.append((example.score, premise_at, len(blocks), hypotheses))
                blocks.append(block)
                arrays = block.buckets, block.visible, block.starts
                buckets, visible, starts = map(torch.from_numpy, arrays)
                attentions.append(network.Attention(buckets, visible, premise_at, starts))
        embedded = [self.embeddings[block.tokens] for block in blocks]
        last, matching = network.encode(embedded, attentions, self.base, self.linear)
        subjects = [
            network.subjects(torch.from_numpy(block.pooling), states.float(), self.linear)
            for block, states in zip(blocks, matching, strict=True)
        ]
        losses = torch.zeros(3)
        for (score, premise_at, at, hypotheses), states in zip(targets, last, strict=True):
            logits = network.scores(states, self.linear)
            losses[score] += _log_loss(logits[:, score], [one.holds for one in hypotheses])
            similarities = network.match_logits(subjects[at], subjects[premise_at])
            for row, one in zip(similarities, hypotheses, strict=True):
                losses[2] += _log_loss(row[list(one.matches)], list(one.matches.values()))
        return losses

    def step(self, batch: Sequence[Example], rate: float) -> Tensor:
        losses = self.losses(batch)
        (losses @ torch.tensor([1, 1, 0.25]) / 32).backward()
        torch.nn.utils.clip_grad_norm_(self.adapter.values(), 1.0)
        steps = self.state["step/scores"].item() + 1
        self.optimizer.param_groups[0]["lr"] = rate * min(steps / _WARM_UP, 1)
        self.optimizer.step()
        self.optimizer.zero_grad()
        for name, tensor in self.adapter.items():
            self.state[f"average/{name}"].lerp_(
                tensor.detach(), max(1 - _AVERAGING, 4 / (steps + 3))
            )
        return losses.detach()

    def save(self, checkpoint: Path) -> None:
        partial = checkpoint.with_suffix(".partial")
        save_file({name: tensor.detach() for name, tensor in self.state.items()}, partial)
        partial.replace(checkpoint)


def _log_loss(logits: Tensor, labels: Sequence[bool]) -> Tensor:
    targets = torch.tensor(labels, dtype=torch.float32)
    return F.binary_cross_entropy_with_logits(logits, targets, reduction="sum")


@click.command()
@click.argument("checkpoint", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--rates", nargs=2, default=(2.5e-4, 2.5e-4), help="The first and last learning rate."
)
@click.option(
    "--points-only",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A file whose falsehoods are already learnt. It costs half as much.",
)
@click.option("--leave-out", type=click.Path(path_type=Path), help="A file of ids not to train on.")
@click.option("--afresh", is_flag=True, help="Start from the base model, not the shipped adapter.")
@click.option("--workers", default=2, help="Processes, one for each core.")
@click.option("--seed", default=0)
def main(
    checkpoint: Path,
    files: Sequence[Path],
    rates: tuple[float, float],
    points_only: Sequence[Path],
    leave_out: Path | None,
    afresh: bool,
    workers: int,
    seed: int,
) -> None:
    """Train on FILES, going on from CHECKPOINT if it exists, and saving to it.

    Files in a folder named `statements` have no points labelled, and teach only what is false.
    """
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    left_out = set(leave_out.read_text().split()) if leave_out else set()

    def read(paths: Iterable[Path], kind: type[T]) -> list[T]:
        found = (one for one in labelled.read(paths) if one.rubric not in left_out)
        return [one for one in found if isinstance(one, kind)]

    statements = [path for path in files if path.parent.name == "statements"]
    paragraphs = [path for path in files if path not in statements]
    everything = batches(
        read(paragraphs, labelled.Answer),
        read(points_only, labelled.Answer),
        read(statements, labelled.Answer),
        read(sorted(SHORT.iterdir()), labelled.Answer),
        read(paragraphs, labelled.Reply),
        Random(seed),
    )
    trainer, started = Trainer(checkpoint, afresh), time.monotonic()

    def work(taken: "Synchronized[int]") -> None:
        recent = []
        while True:
            with taken.get_lock():
                place, taken.value = taken.value, taken.value + 1
            if place >= len(everything):
                return
            rate = rates[0] + (rates[1] - rates[0]) * place / len(everything)
            recent.append(trainer.step(everything[place], rate))
            if place % _SAVE_EVERY == _SAVE_EVERY - 1:
                trainer.save(checkpoint)
                means = torch.stack(recent[-_SAVE_EVERY:]).mean(0).numpy().round(2)
                seconds = time.monotonic() - started
                click.echo(f"{place + 1} of {len(everything)}, {seconds:.0f} s, losses {means}")

    context = torch.multiprocessing.get_context("fork")
    taken = context.Value("i", 0)
    processes = [context.Process(target=work, args=(taken,)) for _ in range(workers)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    trainer.save(checkpoint)


if __name__ == "__main__":
    main()
