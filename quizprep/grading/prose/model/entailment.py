"""Run the entailment model on an answer's sentences, with ONNX Runtime."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from safetensors import safe_open

from quizprep.grading.prose.model import inputs
from quizprep.grading.prose.model.inputs import TokenBlock, Tokens
from quizprep.grading.prose.model.merging import Weights, merged_weights
from quizprep.grading.prose.model.weights import WORD_EMBEDDINGS, Array
from quizprep.grading.prose.rubric import Rubric

GRAPH = Path(__file__).with_name("graph.onnx")
_WINDOW = 320  # Tokens read at once. A longer answer takes several, so time grows linearly.
_LONGEST_REFERENCE = 640  # Tokens.


class PointScore(NamedTuple):
    made: float  # The probability.
    sentence: int  # The one that comes nearest to making it.


class SentenceScore(NamedTuple):
    false: float  # The probability.
    misconceptions: Sequence[float]  # For each, the probability that it is what the sentence says.
    nearest_truth: str  # The model answer's sentence on the same subject.


class EntailmentModel:
    def __init__(self, folder: Path) -> None:
        self._session = _session(merged_weights(folder))
        self._encode = inputs.Encoder(folder)
        stored = safe_open(folder / "model.safetensors", "np")
        self._embeddings = stored.get_slice(WORD_EMBEDDINGS)  # type: ignore[no-untyped-call]

    def score_points(
        self, rubric: Rubric, points: Sequence[str], said: Sequence[str], follow_up: str = ""
    ) -> list[PointScore]:
        asked, *sentences = map(self._encode, inputs.answer_texts(rubric, said, follow_up))
        hypotheses = [[self._encode(point)] for point in points]
        by_window = []
        for start, window in _windows(sentences):
            scores, matches = self._run([asked, *window], hypotheses)
            nearest = (start + matches[:, 1:].argmax(axis=1)).tolist()
            by_window.append(map(PointScore, scores[:, 0].tolist(), nearest))
        return [max(scores) for scores in zip(*by_window, strict=True)]

    def score_sentences(self, rubric: Rubric, said: Sequence[str]) -> list[SentenceScore]:
        texts = inputs.reference_texts(rubric)
        reference = [self._encode(text) for text in texts]
        if (length := sum(map(len, reference))) > _LONGEST_REFERENCE:
            reference = [one[: len(one) * _LONGEST_REFERENCE // length] for one in reference]
        myths_from = len(texts) - len(rubric.misconceptions)
        found = []
        for _, window in _windows([self._encode(sentence) for sentence in said]):
            scores, matches = self._run(reference, [window])
            for false, row in zip(scores[:, 1].tolist(), matches, strict=True):
                truth = texts[1 + row[1:myths_from].argmax()] if myths_from > 1 else rubric.answer
                found.append(SentenceScore(false, row[myths_from:].tolist(), truth))
        return found

    def _run(self, texts: Sequence[Tokens], passages: Sequence[Sequence[Tokens]]) -> list[Array]:
        premise = inputs.premise_block(texts)
        hypotheses = inputs.hypothesis_block(premise, passages)
        feeds = {
            "premise": self._embedded(premise),
            "premise_buckets": premise.buckets,
            "premise_pooling": premise.pooling,
            "hypotheses": self._embedded(hypotheses),
            "buckets": hypotheses.buckets,
            "visible": hypotheses.visible,
            "pooling": hypotheses.pooling,
            "starts": hypotheses.starts,
        }
        outputs: list[Array] = self._session.run(["probabilities", "matches"], feeds)
        return outputs

    def _embedded(self, block: TokenBlock) -> Array:
        """Row by row, since the table is over half of the model and few of its words are used."""
        rows = [self._embeddings[token : token + 1] for token in block.tokens.tolist()]
        return np.concatenate(rows, dtype=np.float32)


def _session(weights: Weights) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # It would keep a plan for every length of answer.
    # Threads that spin while they wait slow everything down on a busy machine.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    values = [*map(onnxruntime.OrtValue.ortvalue_from_numpy, weights.values())]
    options.add_external_initializers([*weights], values)
    return onnxruntime.InferenceSession(
        GRAPH.read_bytes(), options, providers=["CPUExecutionProvider"]
    )


def _windows(sentences: Sequence[Tokens]) -> Iterator[tuple[int, Sequence[Tokens]]]:
    """Runs of whole sentences, each with the place of its first."""
    start = length = 0
    for place, sentence in enumerate(sentences):
        if length + len(sentence) + 2 > _WINDOW and place > start:
            yield start, sentences[start:place]
            start, length = place, 0
        length += len(sentence) + 2
    yield start, sentences[start:]
