"""Turn labelled answers into batches, varying each answer as it is drawn."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from quizprep.grading.prose.model.inputs import answer_texts, reference_texts
from quizprep.grading.prose.sentences import sentences
from training.labelled import UNKNOWN, Answer, Reply, Sentence, rubrics

PARAGRAPHS_PER_BATCH = 4
_POINTS_BACK = re.compile(r"\b(it|its|this|that|these|those|they|them|so|which|then)\b", re.I)


class Hypothesis(NamedTuple):
    text: str
    holds: bool
    matches: dict[int, bool]  # By the place of a premise's text: whether it says the same.


Passage = list[Hypothesis]


class Example(NamedTuple):
    score: int  # Which of the model's two scores is trained: 0 for entailed, 1 for false.
    premise: list[str]
    blocks: list[list[Passage]]


def batches(
    paragraphs: Sequence[Answer],
    points_only: Sequence[Answer],
    statements: Sequence[Answer],
    short: Sequence[Answer],
    replies: Sequence[Reply],
    rng: Random,
) -> list[list[Example]]:
    """One pass over the paragraphs and statements, with a sample of short answers and replies."""
    short_by_rubric = _by_rubric([*map(_split, short)], rng)

    def falsehood_examples(answers: Sequence[Answer]) -> list[Example]:
        examples = [
            _falsehood_example(
                name, group[start:][:PARAGRAPHS_PER_BATCH], short_by_rubric[name], rng
            )
            for name, group in _by_rubric(answers, rng).items()
            for start in range(0, len(group), PARAGRAPHS_PER_BATCH)
        ]
        return rng.sample(examples, len(examples))

    falsehoods = falsehood_examples(paragraphs)
    answers = [*paragraphs, *points_only]
    siblings = _by_rubric(answers, rng)
    points = [_point_example(_padded(one, siblings[one.rubric], rng), rng) for one in answers]
    points += (_point_example(answer, rng) for answer in rng.sample(short, 3 * len(falsehoods)))
    points += map(_reply_example, rng.sample(replies, min(len(replies), len(falsehoods))))
    # An answer that says nothing about its own question says nothing about another.
    empty = [one for one in short if not one.points and not one.is_false]
    names = sorted({one.rubric for one in short})
    points += (
        _point_example(rng.choice(empty)._replace(rubric=rng.choice(names)), rng)
        for _ in range(len(falsehoods) // 8)
    )
    rng.shuffle(points)
    falsehoods += falsehood_examples(statements)
    rng.shuffle(falsehoods)
    return [[one, *points[place :: len(falsehoods)]] for place, one in enumerate(falsehoods)]


def _split(answer: Answer) -> Answer:
    """A short answer is labelled as a whole, but its sentences are judged one by one."""
    (whole,) = answer.sentences
    pieces = sentences(whole.text) or [whole.text]
    return answer._replace(sentences=tuple(whole._replace(text=text) for text in pieces))


def _by_rubric(answers: Sequence[Answer], rng: Random) -> dict[str, list[Answer]]:
    groups = defaultdict(list)
    for answer in rng.sample(answers, len(answers)):
        groups[answer.rubric].append(answer)
    return groups


def _falsehood_example(
    name: str, paragraphs: Sequence[Answer], short: Sequence[Answer], rng: Random
) -> Example:
    # A misconception is sometimes hidden, so that a false sentence is known without its help.
    rubric = rubrics()[name]
    shown = [place for place in range(len(rubric.misconceptions)) if rng.random() > 0.15]
    listed = tuple(rubric.misconceptions[place] for place in shown)
    premise = reference_texts(replace(rubric, misconceptions=listed))

    def passage(said: Sequence[Sentence]) -> Passage:
        places = list(enumerate(shown, len(premise) - len(shown)))
        return [
            Hypothesis(
                one.text,
                one.falsehood is not None,
                {}
                if one.falsehood in (None, UNKNOWN)
                else {place: one.falsehood == index for place, index in places},
            )
            for one in said
        ]

    blocks, twins = [], []
    for answer in paragraphs:
        said = [_either_twin(one, rng) for one in answer.sentences]
        blocks.append([passage(_as_typed(said, rng))])
        twins += map(passage, _twins_in_context(said))
    # Which sentence of a longer false answer is the false one was not labelled.
    usable = [one for one in short if len(one.sentences) == 1 or not one.is_false]
    drawn = rng.sample(usable, min(10 if len(short) > 500 else 3, len(usable)))
    blocks += filter(None, (twins, [passage(one.sentences) for one in drawn]))
    return Example(1, premise, blocks)


def _padded(answer: Answer, siblings: Sequence[Answer], rng: Random) -> Answer:
    """Sometimes with other answers' side remarks, since people bury a point in a long passage."""
    if answer.further_points or rng.random() > 0.3:
        return answer
    # A remark may echo a point of its own answer, so that answer must make no point beyond these.
    sources = (one for one in siblings if one is not answer and one.points <= answer.points)
    remarks = [s for one in sources for s in one.sentences if not s.points and s.falsehood is None]
    drawn = [one._replace(twin=None) for one in rng.sample(remarks, min(5, len(remarks)))]
    before = rng.randint(0, len(drawn))
    return answer._replace(sentences=(*drawn[:before], *answer.sentences, *drawn[before:]))


def _point_example(answer: Answer, rng: Random) -> Example:
    rubric = rubrics()[answer.rubric]
    said = [_either_twin(one, rng) for one in answer.sentences]
    if rng.random() < 0.2:
        dropped = rng.randrange(len(rubric.points))
        others = set(range(len(rubric.points))) - {dropped}
        alone = not any(one.points & others for one in said if dropped in one.points)
        said = [one for one in said if not (alone and dropped in one.points)] or said
    if rng.random() < 0.02:
        said = [Sentence(rubric.question, frozenset(), None), *said[: rng.randrange(len(said) + 1)]]
    said = _as_typed(said, rng)
    passages = []
    for index, point in enumerate([*(one.point for one in rubric.points), *answer.further_points]):
        matches = {place: index in one.points for place, one in enumerate(said, 1)}
        made = any(matches.values())
        passages.append([Hypothesis(point, made, matches if made else {})])
    return Example(0, answer_texts(rubric, [one.text for one in said]), [passages])


def _reply_example(reply: Reply) -> Example:
    rubric = rubrics()[reply.rubric]
    point = rubric.points[reply.point]
    premise = answer_texts(rubric, [reply.text], point.ask)
    return Example(0, premise, [[[Hypothesis(point.point, reply.made, {})]]])


def _either_twin(sentence: Sentence, rng: Random) -> Sentence:
    if sentence.twin and rng.random() < 0.5:
        return sentence.twin._replace(twin=sentence._replace(twin=None))
    return sentence


def _twins_in_context(said: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    """The twins that differ in truth, each after the sentence that it may refer back to."""
    for place, one in enumerate(said):
        if one.twin and (one.falsehood is None) != (one.twin.falsehood is None):
            refers_back = place and _POINTS_BACK.search(one.twin.text[:40])
            yield [said[place - 1], one.twin] if refers_back else [one.twin]


def _as_typed(said: Sequence[Sentence], rng: Random) -> list[Sentence]:
    """Lines with no full stop may run together, as they do in dictation."""
    run_on = rng.random() < 0.5
    groups: list[list[Sentence]] = []
    for one in said:
        if groups and run_on and groups[-1][-1].text[-1] not in ".!?":
            groups[-1].append(one)
        else:
            groups.append([one])
    return [reduce(_joined, group) for group in groups]


def _joined(first: Sentence, second: Sentence) -> Sentence:
    falsehood = second.falsehood if first.falsehood is None else first.falsehood
    return Sentence(f"{first.text} {second.text}", first.points | second.points, falsehood)
