"""What a learner's attempts say about their memory of one item, by FSRS."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from functools import cache
from math import pow
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from quizprep.grading.marks import Verdict
from quizprep.progress.attempt import SCORES

if TYPE_CHECKING:
    from fsrs import Scheduler

RULES = 3  # Raise this with any change to `remember`, so that cached memories are rebuilt.
REMEMBERED_REVIEWS = 100  # Older ones barely move the schedule, and would slow each answer.
LATEST_DAY_WEIGHT = 0.6  # One day's pass proves 60%, two days' 84%, three 94%.
FIRST_ANSWER_WEIGHT = 0.85  # Later answers show memory of the item more than ability.
DECAY = 0.1542  # Of FSRS's default forgetting curve.
FACTOR = 0.9 ** (-1 / DECAY) - 1  # Makes recall 90% after `stability` days.
LONGEST_INTERVAL = 365


class Review(NamedTuple):
    day: date  # The learner's own date.
    verdict: Verdict  # After any override.
    helped: bool = False
    score: float | None = None  # From −1 to 1, if the mark had one and it stands.

    @property
    def credit(self) -> float:
        """1 for a clean pass, 0 for a miss. Help costs one grade."""
        return max(0.0, SCORES[self.verdict] - 0.5 * self.helped)


class Memory(Struct, frozen=True, kw_only=True, array_like=True):
    stability: float  # Days until recall falls to 90%.
    difficulty: float
    last_day: date
    due: date
    days: int  # On how many different days the item was answered.
    slipped: bool  # The last answer was not right.
    earlier_proof: float  # `proof` as it stood before the last day.
    credits: tuple[float, ...]  # Of the last day's answers.
    first_score: float
    evidence: float  # On the scale of a credit or score: what the answers say of ability.

    @property
    def proof(self) -> float:
        """From 0 to 1: how far the answers show that the item was known, not guessed."""
        latest = sum(self.credits) / len(self.credits)
        return self.earlier_proof + LATEST_DAY_WEIGHT * (latest - self.earlier_proof)

    @property
    def untested(self) -> float:
        """The share of `proof` that more days of answers have yet to decide."""
        return (1 - LATEST_DAY_WEIGHT) ** self.days

    def retention(self, day: date) -> float:
        """FSRS's forgetting curve, restated so that a launch need not import the package."""
        elapsed = (day - self.last_day).days
        return pow(1 + FACTOR * elapsed / self.stability, -DECAY) if elapsed > 0 else 1.0


def remember(memory: Memory | None, review: Review) -> Memory:
    """The memory after one more answer."""
    from fsrs import Card, Rating, State

    # After a flight west the date can go back, but the answers still came in this order.
    day = max(review.day, memory.last_day) if memory else review.day
    noon = _noon(day)
    card = Card(card_id=0, due=noon)
    if memory:
        card.state, card.last_review = State.Review, _noon(memory.last_day)
        card.stability, card.difficulty = memory.stability, memory.difficulty
    rating = {0.0: Rating.Again, 0.5: Rating.Hard, 1.0: Rating.Good}[review.credit]
    card, _ = _scheduler().review_card(card, rating, noon)
    assert card.stability is not None and card.difficulty is not None

    credits: tuple[float, ...]
    if memory is None:
        days, earlier_proof, credits = 1, 0.0, (review.credit,)
    elif day > memory.last_day:
        days, earlier_proof, credits = memory.days + 1, memory.proof, (review.credit,)
    else:
        days, earlier_proof = memory.days, memory.earlier_proof
        credits = (*memory.credits, review.credit)
    slipped = review.verdict != "correct"
    latest = sum(credits) / len(credits) if review.score is None else review.score
    first = memory.first_score if memory else latest
    return Memory(
        stability=card.stability,
        difficulty=card.difficulty,
        last_day=day,
        due=day if slipped else card.due.date(),
        days=days,
        slipped=slipped,
        earlier_proof=earlier_proof,
        credits=credits,
        first_score=first,
        evidence=FIRST_ANSWER_WEIGHT * first + (1 - FIRST_ANSWER_WEIGHT) * latest,
    )


def replay(reviews: Iterable[Review]) -> Memory | None:
    """The memory after these reviews, oldest first."""
    memory = None
    for review in reviews:
        memory = remember(memory, review)
    return memory


def _noon(day: date) -> datetime:
    """FSRS floors elapsed time to days, so every answer is dated at the same hour."""
    return datetime.combine(day, time(12), UTC)


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # A round brings misses back by itself, so there are no learning steps.
    return Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL,
        enable_fuzzing=False,
    )
