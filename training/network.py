"""DeBERTa-v3 with low-rank adapters (LoRA), reading each premise once for all its hypotheses."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from quizprep.grading.prose.model.weights import HEADS, LAYERS, MATRICES, WIDTH

FIRST_ADAPTED_LAYER = 2  # No gradient has to flow below it.
MATCHING_LAYER = 8  # Higher layers keep the verdict and lose the subject.
MATCHING_WIDTH = 128
_RANKS = {"qkv": 64, "attended": 32, "up": 32, "down": 32}
_SCALE = 1 / math.sqrt(3 * WIDTH // HEADS)

Linear = Callable[[Tensor, str], Tensor]  # Applies the named matrix and its bias.


class Attention(NamedTuple):
    """How one block of tokens attends."""

    buckets: Tensor
    visible: Tensor | None = None  # None if every key is.
    premise: int | None = None  # The place of the block whose keys come before its own.
    starts: Tensor | None = None  # Where the [CLS] of each of its hypotheses is.


def new_adapter(base: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """An adapter that changes nothing: its scores are the base model's own."""
    adapter = {}
    for layer in range(FIRST_ADAPTED_LAYER, LAYERS):
        for matrix in MATRICES:
            name, rank = f"{layer}.{matrix}", _RANKS[matrix]
            inputs, outputs = base[name].shape
            adapter[f"{name}.a"] = torch.randn(inputs, rank) / math.sqrt(inputs)
            adapter[f"{name}.b"] = torch.zeros(rank, outputs)
    # From entailment, neutral and contradiction to the log-odds of the first and of the last.
    contrasts = torch.tensor([[1, -0.5, -0.5], [-0.5, -0.5, 1]]).T / 2
    adapter["scores"] = base["classifier"].float() @ contrasts
    adapter["scores.bias"] = torch.tensor([0.0, -1.0])
    adapter["matching"] = torch.randn(WIDTH, MATCHING_WIDTH) / math.sqrt(WIDTH)
    adapter["matching.bias"] = torch.zeros(MATCHING_WIDTH)
    return adapter


def encode(
    embedded: Sequence[Tensor],
    attentions: Sequence[Attention],
    weights: Mapping[str, Tensor],
    linear: Linear,
) -> tuple[Sequence[Tensor], Sequence[Tensor]]:
    """The last [CLS] states of each block of hypotheses, and every block's states for matching."""

    def normalised(states: Tensor, name: str) -> Tensor:
        return F.layer_norm(states, (WIDTH,), weights[name], weights[f"{name}.bias"], 1e-7)

    sizes = [block.shape[0] for block in embedded]
    states = matching = normalised(torch.cat(list(embedded)), "embedding_norm")
    for layer in range(LAYERS):
        blocks = [
            block.reshape(-1, 3, HEADS, WIDTH // HEADS).permute(1, 2, 0, 3).unbind()
            for block in linear(states, f"{layer}.qkv").split(sizes)
        ]
        is_last = layer + 1 == LAYERS  # Then only the rows that give scores are worked out.
        attended = []
        for (queries, keys, values), attention in zip(blocks, attentions, strict=True):
            buckets, visible, premise, starts = attention
            if premise is not None:
                _, earlier_keys, earlier_values = blocks[premise]
                keys = torch.cat([earlier_keys, keys], 1)
                values = torch.cat([earlier_values, values], 1)
            if is_last:
                if starts is None or visible is None:
                    continue
                queries, buckets, visible = queries[:, starts], buckets[starts], visible[starts]
            by_position = weights[f"{layer}.position_queries"], weights[f"{layer}.position_keys"]
            attended.append(_attend(queries, keys, values, *by_position, buckets, visible))
        if is_last:
            pairs = zip(states.split(sizes), attentions, strict=True)
            scored = [block[one.starts] for block, one in pairs if one.starts is not None]
            states = torch.cat(scored)
        mixed = linear(torch.cat(attended), f"{layer}.attended")
        states = normalised(states + mixed, f"{layer}.attention_norm")
        fed = linear(F.gelu(linear(states, f"{layer}.up")), f"{layer}.down")
        states = normalised(states + fed, f"{layer}.output_norm")
        if layer + 1 == MATCHING_LAYER:
            matching = states
    return states.split([block.shape[0] for block in scored]), matching.split(sizes)


def scores(cls_states: Tensor, linear: Linear) -> Tensor:
    """hypotheses × 2: the log-odds that each is entailed, and that it is false."""
    return linear(F.gelu(linear(cls_states, "pooler")), "scores")


def subjects(pooling: Tensor, states: Tensor, linear: Linear) -> Tensor:
    """A unit vector for each text. Texts that say the same thing lie close together."""
    return F.normalize(linear(pooling @ states, "matching"), dim=-1)


def match_logits(hypotheses: Tensor, premise: Tensor) -> Tensor:
    """hypotheses × texts of the premise: the log-odds that the two say the same thing."""
    return 16 * (hypotheses @ premise.T - 0.6)


def _attend(
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    position_queries: Tensor,
    position_keys: Tensor,
    buckets: Tensor,
    visible: Tensor | None,
) -> Tensor:
    """Disentangled attention: content to content, content to position and position to content."""
    lowest, highest = buckets.min(), buckets.max() + 1
    buckets = buckets - lowest
    by_query = queries @ position_keys[:, :, lowest:highest]
    by_key = keys @ position_queries[:, :, lowest:highest]
    logits = (
        queries @ keys.transpose(1, 2)
        + by_query.gather(2, buckets.expand(HEADS, -1, -1))
        + by_key.gather(2, buckets.T.expand(HEADS, -1, -1)).transpose(1, 2)
    ) * _SCALE
    if visible is not None:
        logits = logits + (visible.to(logits.dtype) - 1) * 1e4
    return (logits.softmax(-1) @ values).transpose(0, 1).reshape(-1, WIDTH)
