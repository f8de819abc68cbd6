"""Lay out one premise and several hypotheses as the model's input. Training uses this too.

An entailment model normally reads `[CLS] premise [SEP] hypothesis [SEP]`, once for each
hypothesis. Here the premise is read once, without sight of any hypothesis. Each hypothesis keeps
the positions that it would have had in its own pair, and its own [CLS], which gives its score:

    tokens     [CLS] ridge shrinks [SEP] | [CLS] it shrinks [SEP] | [CLS] it selects [SEP]
    positions    0     1      2      3   |   0    4    5      6   |   0    4    5      6
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from quizprep.grading.prose.rubric import Rubric
from quizprep.grading.prose.sentences import sentences

Tokens = Sequence[int]
CLS, SEP = 1, 2
MAX_TOKENS = 320  # Of one text. The rest is not read.
_EXACT_DISTANCE, _MAX_DISTANCE, _BUCKETS = 128, 511, 512  # DeBERTa-v3's relative positions.


class TokenBlock(NamedTuple):
    """Tokens that pass through attention together. Keys are the premise's tokens, then its own."""

    tokens: NDArray[np.int64]
    buckets: NDArray[np.int64]  # tokens × keys: the relative position of each pair.
    visible: NDArray[np.bool_]  # tokens × keys.
    pooling: NDArray[np.float32]  # texts × tokens: averages the words of each text.

    @property
    def starts(self) -> NDArray[np.int64]:
        return np.flatnonzero(self.tokens == CLS).astype(np.int64)


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def __call__(self, text: str) -> Tokens:
        plain = text.encode(errors="replace").decode()  # A lone surrogate cannot be passed on.
        tokens = self._tokenizer.encode(plain, add_special_tokens=False).ids[:MAX_TOKENS]
        return tuple(token for token in tokens if token not in (CLS, SEP))  # Even if typed.


def reference_texts(rubric: Rubric) -> list[str]:
    """The premise against which a learner's sentences are judged. Misconceptions come last."""
    myths = (f"Myth: {one.claim} Fact: {one.correction}" for one in rubric.misconceptions)
    return [rubric.question, *sentences(rubric.answer), *myths]


def answer_texts(rubric: Rubric, said: Sequence[str], follow_up: str = "") -> list[str]:
    """The premise against which points are judged: what was asked, then what was said."""
    asked = f"{rubric.question} Follow-up: {follow_up}" if follow_up else rubric.question
    return [f"Question: {asked} Answer:", *said]


def premise_block(texts: Sequence[Tokens]) -> TokenBlock:
    tokens = np.array([CLS, *(token for text in texts for token in text), SEP])
    owner = np.array([-1, *(place for place, text in enumerate(texts) for _ in text), -1])
    positions = np.arange(len(tokens))
    visible = np.ones((len(tokens), len(tokens)), bool)
    return TokenBlock(tokens, _buckets(positions, positions), visible, _pooling(owner, len(texts)))


def hypothesis_block(premise: TokenBlock, passages: Sequence[Sequence[Tokens]]) -> TokenBlock:
    """The sentences of one passage see each other, so that "it" has a meaning. Passages do not."""
    start = len(premise.tokens)
    rows = []
    count = 0
    for number, passage in enumerate(passages):
        position = start
        for text in passage:
            rows.append((CLS, 0, count, number))
            rows += ((token, position + i, count, number) for i, token in enumerate((*text, SEP)))
            position += len(text) + 1
            count += 1
    tokens, positions, owner, passage_of = np.array(rows, np.int64).T
    is_word = (tokens != CLS) & (tokens != SEP)
    same_passage = (passage_of[:, None] == passage_of) & is_word[:, None] & is_word
    sees_premise = np.broadcast_to(premise.tokens != CLS, (len(tokens), start))
    return TokenBlock(
        tokens,
        _buckets(positions, np.concatenate([np.arange(start), positions])),
        np.hstack([sees_premise, (owner[:, None] == owner) | same_passage]),
        _pooling(np.where(is_word, owner, -1), count),
    )


def _buckets(queries: NDArray[np.int64], keys: NDArray[np.int64]) -> NDArray[np.int64]:
    """Near distances are kept exactly, and far ones on a log scale."""
    longest = max(queries.max(), keys.max())
    offsets = np.arange(-longest, longest + 1)
    far = np.maximum(np.abs(offsets), _EXACT_DISTANCE) / _EXACT_DISTANCE
    steps = np.log(far) / np.log(_MAX_DISTANCE / _EXACT_DISTANCE) * (_EXACT_DISTANCE - 1)
    distance = np.minimum(np.abs(offsets), _EXACT_DISTANCE) + np.ceil(steps).astype(np.int64)
    table = np.clip(np.sign(offsets) * distance + _BUCKETS // 2, 0, _BUCKETS - 1)
    buckets: NDArray[np.int64] = table[queries[:, None] - keys + longest]
    return buckets


def _pooling(owner: NDArray[np.int64], count: int) -> NDArray[np.float32]:
    members = (np.arange(count)[:, None] == owner).astype(np.float32)
    shares: NDArray[np.float32] = members / np.maximum(members.sum(axis=1, keepdims=True), 1)
    return shares
