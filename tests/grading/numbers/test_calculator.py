import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizprep.grading.expressions import FormulaError, Grammar, parse, tokenize
from quizprep.grading.numbers import Fraction, from_numeral
from quizprep.grading.numbers.calculator import CALCULATOR, Calculator
from quizprep.grading.numbers.rounding import (
    fixed,
    is_near,
    places_showing,
    roundings,
    settled,
    written,
)

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
numbers = st.fractions(-50, 50, max_denominator=12).filter(bool).map(Fraction)


def value_of(formula, **names):
    return Calculator(CALCULATOR, names.get)[parse(tokenize(formula), Grammar(CALCULATOR))]


@given(st.lists(numbers, min_size=3, max_size=3), st.permutations(list(OPERATORS)))
def test_precedence_is_that_of_python(values, signs):
    names = dict(zip("abc", values, strict=True))
    formula = f"a {signs[0]} -b^2 {signs[1]} c {signs[2]} (a {signs[3]} 100)"
    assert value_of(formula, **names) == eval(formula.replace("^", "**"), names)


@given(st.lists(st.tuples(numbers, numbers), min_size=1), numbers, st.sampled_from(list(OPERATORS)))
def test_columns_work_row_by_row(rows, k, sign):
    x, y = zip(*rows, strict=True)
    apply = OPERATORS[sign]
    assert list(value_of(f"x {sign} y", x=x, y=y)) == [apply(a, b) for a, b in rows]
    assert list(value_of(f"k {sign} y", k=k, y=y)) == [apply(k, b) for _, b in rows]
    assert list(value_of(f"x {sign} k", x=x, k=k)) == [apply(a, k) for a, _ in rows]


def test_columns_of_different_lengths_are_refused():
    with pytest.raises(FormulaError, match="length"):
        value_of("x + y", x=(1, 2), y=(1, 2, 3))


def test_the_error_of_a_root_settles():
    assert settled(value_of("sqrt(2)*sqrt(2)")) == 2


def test_a_tie_rounds_either_way():
    assert set(roundings(from_numeral("2.675"), 2)) == {from_numeral("2.67"), from_numeral("2.68")}
    assert roundings(from_numeral("-2.676"), 2) == (from_numeral("-2.68"),)


def test_one_whole_unit_away_is_too_far():
    assert is_near(from_numeral("2.0099"), Fraction(2), 2)
    assert not is_near(from_numeral("2.01"), Fraction(2), 2)


def test_numbers_are_written_to_be_read():
    assert [fixed(from_numeral(v), 2) for v in ("-1.5", "-0.001", "2.675")] == [
        "-1.50",
        "0.00",
        "2.68",
    ]
    values = Fraction(-3, 2), Fraction(10, 3), Fraction(197, 38)
    assert [*map(written, values)] == ["−1.5", "10/3", "5.1842"]
    assert [places_showing(from_numeral(v), 2, 2) for v in ("0.1", "0.099", "0")] == [2, 3, 2]
