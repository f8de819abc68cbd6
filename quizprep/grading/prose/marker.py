"""Mark an explanation against its rubric: algebra by value, and words by the entailment model."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from quizprep.grading.marks import Finding, Mark, mark_of_findings
from quizprep.grading.prose.feedback import account
from quizprep.grading.prose.model.download import ModelMissingError
from quizprep.grading.prose.model.startup import entailment_model
from quizprep.grading.prose.reader import Reading, other_reading
from quizprep.grading.prose.rubric import Rubric
from quizprep.grading.prose.sentences import sentences

if TYPE_CHECKING:
    from quizprep.grading.prose.formulas import TypedAlgebra
    from quizprep.grading.prose.model.entailment import SentenceScore


class Thresholds(NamedTuple):
    """A finding is doubtful while its probability lies between `absent` and `present`."""

    absent: float
    found: float
    present: float

    def applied(self, finding: Finding, probability: float) -> Finding:
        doubtful = self.absent <= probability < self.present
        return replace(finding, found=probability >= self.found, sure=not doubtful)


# Chosen on development answers, as `training/README.md` says.
POINT = Thresholds(0.05, 0.4, 0.9)
FALSEHOOD = Thresholds(0.03, 0.8, 0.9)
_SUSPECT = 0.2  # A sentence less likely to be false earns a check question, but is not quoted.
_SAME_CLAIM = 0.5  # From this probability, a false sentence is named as a listed misconception.
_OPERATOR = re.compile(r"[=+*/^−]|\s-\s")  # "R squared" and "y minus the line" are words.
_ASKS_BACK = re.compile(
    r"\W*(\w+\W+){0,2}(what(['’]?s| is| are| does| do you)|(can|could) you)\b[^.?]{0,60}\?+", re.I
)


class Marker:
    """Raises ValueError if one of the rubric's formulas is malformed."""

    def __init__(self, rubric: Rubric) -> None:
        self._rubric = rubric
        self._points = [
            Finding(name=f"point_{n}", role="point", text=one.point, found=False, follow_up=one.ask)
            for n, one in enumerate(rubric.points, 1)
        ]
        self._misconceptions = [
            Finding(
                name=f"misconception_{n}",
                role="serious" if one.serious else "minor",
                text=one.claim,
                found=False,
                correction=one.correction,
            )
            for n, one in enumerate(rubric.misconceptions, 1)
        ]
        self._algebra = None
        if any(claim.formula for claim in rubric.claims):
            from quizprep.grading.prose.formulas import Algebra

            self._algebra = Algebra(rubric)
        self._wants_algebra = all(point.formula for point in rubric.points)

    def mark(self, text: str) -> Mark:
        if text.split() != self._rubric.answer.split():
            return self.read(text)
        # Scripts rely on the key's earning full marks, whatever the model would make of it.
        made = [replace(one, found=True) for one in self._points]
        needed = self._rubric.points_needed
        return replace(mark_of_findings(made, needed), feedback=account(made, needed))

    def read(self, text: str) -> Mark:
        if _ASKS_BACK.fullmatch(text.strip()):
            return Mark("unreadable", "That is a question, not an answer.")
        said = sentences(text)
        typed = self._typed(said)
        needed, missing = self._rubric.points_needed, ""
        findings = self._by_value(said, typed)
        if reading := self._other_reading(said):
            findings = self._with_reading(findings, reading, said, typed)
        elif prose := self._prose(said, typed):
            try:
                findings = [
                    *self._read_points(findings[: len(self._points)], said, typed),
                    *findings[len(self._points) :],
                    *self._read_sentences(prose),
                ]
            except ModelMissingError as error:
                missing = str(error)
                findings = [replace(f, sure=f.found or f.role != "point") for f in findings]
        mark = mark_of_findings(findings, needed)
        if missing and not mark.sure:
            return replace(mark, verdict="ungraded", feedback=missing, missing=missing)
        marker = reading.marker if reading else ""
        return replace(mark, feedback=account(findings, needed), missing=missing, marker=marker)

    def mark_algebra(self, text: str) -> Mark:
        """By the algebra alone. Words cannot be judged without the model, so are not sure."""
        from quizprep.grading.prose.formulas import Algebra

        algebra, said = self._algebra or Algebra(self._rubric), sentences(text)
        typed = [algebra.read(one) for one in said]
        points = self._by_value(said, typed)[: len(self._points)]
        if sum(point.found for point in points) >= self._rubric.points_needed:
            return Mark("correct")
        # A lone name or number is judged only as part of some working.
        judged = any(one.bare for one in typed) or algebra.read(f"0 + 1*({text})").bare
        return Mark("incorrect", sure=judged)

    def mark_follow_up(self, point: Finding, text: str) -> Finding:
        """Whether a reply to a point's follow-up, which may be a word or two, makes the point."""
        place = [one.name for one in self._points].index(point.name)
        said = sentences(text)
        typed = self._typed(said)
        findings = self._by_value(said, typed)
        finding = findings[place]
        if finding.found or not self._prose(said, typed):
            return finding
        if reading := self._other_reading(said, point.follow_up):
            return self._with_reading(findings, reading, said, typed)[place]
        try:
            return self._read_points([finding], said, typed, point.follow_up)[0]
        except ModelMissingError:
            return replace(point, sure=False)

    def _typed(self, said: Sequence[str]) -> list["TypedAlgebra"]:
        return [self._algebra.read(one) for one in said] if self._algebra else []

    def _by_value(self, said: Sequence[str], typed: Sequence["TypedAlgebra"]) -> list[Finding]:
        """Each point and misconception, found where its formula was typed."""
        stated = {
            place: text for text, one in zip(said, typed, strict=False) for place in one.claims
        }
        # Beside the right formula, or among many words, a wrong one may be there to be rejected.
        any_right = any(place < len(self._points) for place in stated)
        bare = {place for one in typed if one.bare and not any_right for place in one.claims}
        return [
            replace(finding, found=True, quote=stated[place])
            if place in (stated if finding.role == "point" else bare)
            else finding
            for place, finding in enumerate((*self._points, *self._misconceptions))
        ]

    def _prose(self, said: Sequence[str], typed: Sequence["TypedAlgebra"]) -> Sequence[str]:
        """The sentences that are left to the model. Bare algebra, once judged, is not."""
        if not self._wants_algebra:
            return said
        return [text for text, one in zip(said, typed, strict=True) if not one.bare]

    def _other_reading(self, said: Sequence[str], follow_up: str = "") -> Reading | None:
        """A question that wants only algebra is never left to another reader."""
        return None if self._wants_algebra else other_reading(self._rubric, said, follow_up)

    def _with_reading(
        self,
        by_value: Sequence[Finding],
        reading: Reading,
        said: Sequence[str],
        typed: Sequence["TypedAlgebra"],
    ) -> list[Finding]:
        """Another reader adds to the findings by value, but cannot vouch for other algebra."""
        findings = list(by_value)
        unmatched = [
            text
            for text, one in zip(said, typed, strict=False)
            if one.worked and not one.claims and _OPERATOR.search(text)
        ]
        for place, point in enumerate(self._rubric.points):
            if (quote := reading.points.get(place)) and not findings[place].found:
                if point.formula and any(text in quote for text in unmatched):
                    findings[place] = replace(findings[place], sure=False)
                else:
                    findings[place] = replace(findings[place], found=True, quote=quote)
        for number, (quote, listed, correction) in enumerate(reading.falsehoods, 1):
            claim = _unlisted(correction) if listed is None else self._misconceptions[listed]
            name = f"sentence_{number}"
            findings.append(replace(claim, name=name, found=True, quote=quote, nearest=claim.name))
        return findings

    def _read_points(
        self,
        points: Sequence[Finding],
        said: Sequence[str],
        typed: Sequence["TypedAlgebra"],
        follow_up: str = "",
    ) -> list[Finding]:
        if all(point.found for point in points):
            return list(points)
        texts = [point.text for point in points]
        scores = entailment_model().score_points(self._rubric, texts, said, follow_up)
        # The model cannot check algebra, so it never vouches for a formula that did not match.
        other_algebra = self._wants_algebra and any(one.worked for one in typed)
        findings = []
        for point, score in zip(points, scores, strict=True):
            probability = min(score.made, POINT.absent) if other_algebra else score.made
            read = POINT.applied(point, probability)
            quote = said[score.sentence] if read.found else ""
            findings.append(point if point.found else replace(read, quote=quote))
        return findings

    def _read_sentences(self, said: Sequence[str]) -> Iterator[Finding]:
        scores = entailment_model().score_sentences(self._rubric, said)
        for number, (text, score) in enumerate(zip(said, scores, strict=True), 1):
            if score.false >= FALSEHOOD.absent:
                quote = text if score.false >= _SUSPECT else ""
                finding = replace(self._falsehood(score), name=f"sentence_{number}", quote=quote)
                yield FALSEHOOD.applied(finding, score.false)

    def _falsehood(self, score: "SentenceScore") -> Finding:
        """The listed misconception that a false sentence states, or else a nameless one."""
        pairs = zip(score.misconceptions, self._misconceptions, strict=True)
        chance, nearest = max(pairs, key=lambda pair: pair[0], default=(0, None))
        if nearest and chance >= _SAME_CLAIM:
            return replace(nearest, nearest=nearest.name)
        claim = _unlisted(f"The model answer says, “{score.nearest_truth}”")
        return replace(claim, nearest=nearest.name if nearest else "")


def _unlisted(correction: str) -> Finding:
    """A false claim that is none of the rubric's misconceptions."""
    return Finding(name="", role="serious", text="", found=True, correction=correction)
