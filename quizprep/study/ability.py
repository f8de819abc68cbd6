"""Estimate a learner's ability, overall and by topic, with a hierarchical Rasch model.

The log-odds of knowing an item are the ability in its topic, less its difficulty. That ability is
usually near the overall one, but a topic may be a gap, far below it. Posteriors are held on a grid,
and estimates are posterior means (EAP). NumPy would double the time of a launch.

For example, someone passes three medium questions in each of ten topics, and misses three in the
eleventh. That topic is probably a gap: its level is 0.35, and the others keep theirs, 0.94.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import exp, log
from operator import attrgetter, mul, truediv

from quizprep.bank.catalog import Entry
from quizprep.progress.memory import Memory

# All in log-odds. These are judgements: they have not been calibrated on people.
GRID = [0.4 * step for step in range(-12, 13)]
DIFFICULTY = {"easy": -0.7, "medium": 0.2, "hard": 1.1}
OVERALL_MEAN, OVERALL_SD = 0.3, 2.0
TOPIC_SD = 0.6  # About the overall ability.
GAP_DEPTH, GAP_SD = 2.5, 1.2
KIND_SD = 0.3

GAP_SHARE = 0.12  # Of topics, before any answers.
HASTE = 0.1  # Options invite slips: what is known is missed at this times the chance of a guess.
# A placement question counts as this many true-or-false answers. It has four claims, but "don't
# know" takes the place of some guesses, and so of some noise.
PLACEMENT_WORTH = 5.5
PLACED_AFTER = 8  # Items. Fewer say too little to pass anything over.

Curve = Sequence[float]  # A value for each ability in GRID.
Group = tuple[str, str, str, float]  # The model tells no items of one group apart.
Tallies = dict[Group, list[float]]  # How many answers, and how many were right.
_FLAT = [1.0] * len(GRID)
_group_of = attrgetter("topic", "kind", "difficulty", "guessing")


class Ability:
    """Each item that has been answered is one observation, however often it was repeated."""

    def __init__(self, entries: Iterable[Entry], memories: Mapping[str, Memory]) -> None:
        answered = [entry for entry in entries if entry.id in memories]
        self.items_answered = len(answered)
        tallies = _tally(answered, memories)
        self._likelihoods = _likelihoods_by_topic(tallies)
        # The likelihood of a topic's answers, at each overall ability.
        self._marginals = {t: _given_overall(curve) for t, curve in self._likelihoods.items()}
        log_prior = [-(((ability - OVERALL_MEAN) / OVERALL_SD) ** 2) / 2 for ability in GRID]
        logs = (map(log, marginal) for marginal in self._marginals.values())
        self._overall = _from_logs([log_prior, *logs])
        self._posterior = cache(self._topic_posterior)
        self._chance = cache(self._group_chance)
        self._kind_effects = self._fit_kind_effects(tallies)

    def is_placed(self) -> bool:
        return self.items_answered >= PLACED_AFTER

    def level(self, topic: str | None = None) -> float:
        """From 0 to 1: the chance of knowing a medium item not yet met, overall or in a topic."""
        posterior = self._overall if topic is None else self._posterior(topic)
        return _dot(posterior, _item_curve(DIFFICULTY["medium"], 0))

    def chance(self, entry: Entry) -> float:
        """Of a right answer on first meeting this item."""
        return self._chance(_group_of(entry))

    def variance(self, weighted: Iterable[tuple[Entry, float]]) -> float:
        """Of a weighted sum of chances. Topics are independent, given the overall ability."""
        weights: defaultdict[Group, float] = defaultdict(float)
        for entry, weight in weighted:
            weights[_group_of(entry)] += weight
        terms = defaultdict(list)
        for group, weight in weights.items():
            terms[group[0]].append([weight * chance for chance in self._curve(group)])
        means, within = [], 0.0
        for topic, curves in terms.items():
            total = _added(curves)
            likelihood = self._likelihoods.get(topic, _FLAT)
            marginal = self._marginals.get(topic, _FLAT)
            mean = list(map(truediv, _given_overall(list(map(mul, total, likelihood))), marginal))
            within += _variance(self._posterior(topic), total) - _variance(self._overall, mean)
            means.append(mean)
        return within + _variance(self._overall, _added(means))

    def _topic_posterior(self, topic: str) -> Curve:
        from_others = list(map(truediv, self._overall, self._marginals.get(topic, _FLAT)))
        prior = (_dot(column, from_others) for column in zip(*_topic_priors(), strict=True))
        return list(map(mul, prior, self._likelihoods.get(topic, _FLAT)))

    def _fit_kind_effects(self, tallies: Tallies) -> dict[str, float]:
        """In log-odds, for what the topics leave unexplained: one Newton step from zero."""
        surprise: defaultdict[str, float] = defaultdict(float)
        precision: defaultdict[str, float] = defaultdict(lambda: KIND_SD**-2)
        for (topic, kind, difficulty, guess), (count, passes) in tallies.items():
            chance = _dot(self._posterior(topic), _item_curve(DIFFICULTY[difficulty], guess))
            surprise[kind] += passes - count * chance
            precision[kind] += count * chance * (1 - chance)
        return {kind: surprise[kind] / precision[kind] for kind in surprise}

    def _group_chance(self, group: Group) -> float:
        return _dot(self._posterior(group[0]), self._curve(group))

    def _curve(self, group: Group) -> Curve:
        _, kind, difficulty, guess = group
        return _item_curve(DIFFICULTY[difficulty] - self._kind_effects.get(kind, 0), guess)


def _tally(answered: Iterable[Entry], memories: Mapping[str, Memory]) -> Tallies:
    tallies: Tallies = defaultdict(lambda: [0.0, 0.0])
    for entry in answered:
        count, share = 1.0, memories[entry.id].evidence
        if "placement" in entry.traits:  # Its score runs from −1 to 1.
            count, share = PLACEMENT_WORTH, (1 + share) / 2
        tally = tallies[_group_of(entry)]
        tally[0] += count
        tally[1] += count * share
    return tallies


def _likelihoods_by_topic(tallies: Tallies) -> dict[str, Curve]:
    logs = defaultdict(list)
    for (topic, _, difficulty, guess), (count, passes) in tallies.items():
        pairs, misses = _log_chances(DIFFICULTY[difficulty], guess), count - passes
        logs[topic].append([passes * right + misses * wrong for right, wrong in pairs])
    return {topic: _from_logs(terms) for topic, terms in logs.items()}


@lru_cache
def _item_curve(difficulty: float, guess: float) -> Curve:
    """The chance of a right answer."""
    ceiling = 1 - HASTE * guess
    return [guess + (ceiling - guess) / (1 + exp(difficulty - ability)) for ability in GRID]


@lru_cache
def _log_chances(difficulty: float, guess: float) -> list[tuple[float, float]]:
    """Of a right answer and of a wrong one, at each ability."""
    return [(log(chance), log(1 - chance)) for chance in _item_curve(difficulty, guess)]


@cache
def _topic_priors() -> list[Curve]:
    """For each overall ability, the distribution of a topic's."""

    @cache
    def density(difference: float) -> float:
        usual = exp(-((difference / TOPIC_SD) ** 2) / 2) / TOPIC_SD
        gap = exp(-(((difference + GAP_DEPTH) / GAP_SD) ** 2) / 2) / GAP_SD
        return (1 - GAP_SHARE) * usual + GAP_SHARE * gap

    return [_normalised([density(ability - overall) for ability in GRID]) for overall in GRID]


def _given_overall(curve: Curve) -> Curve:
    """The prior mean of a function of a topic's ability, at each overall ability."""
    return [_dot(prior, curve) for prior in _topic_priors()]


def _from_logs(terms: Iterable[Iterable[float]]) -> Curve:
    """The product of the curves that have these logs, as a distribution."""
    logs = _added(terms)
    highest = max(logs)
    return _normalised([exp(value - highest) for value in logs])


def _normalised(curve: Curve) -> Curve:
    total = sum(curve)
    return [value / total for value in curve]


def _added(curves: Iterable[Iterable[float]]) -> Curve:
    return list(map(sum, zip(*curves, strict=True)))


def _dot(left: Iterable[float], right: Iterable[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total


def _variance(distribution: Curve, values: Curve) -> float:
    mean = _dot(distribution, values)
    return _dot(distribution, [(value - mean) ** 2 for value in values])
