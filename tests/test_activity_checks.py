"""The checks that activities run on a list, and the exact arithmetic behind them."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import load_deck
from generator.activities import checks
from generator.activities.marking import correction, number_in
from generator.activities.rows import rows_of
from generator.diagnostics import Problems

WRONG = [
    ("6 ÷ 1/2", "3", "12"), ("2^6/3", "4", "64/3"), ("2/3^2", "4/9", "2/9"), ("100 / 5 / 2", "40", "10"),
    ("7 × 8", "54", "56"), ("7x8", "54", "56"), ("7 X 8 =", "60", "56"), ("7*8 = ?", "54", "56"),
    ("2*3*4", "25", "24"), ("What is 7 × 8?", "**54**", "56"), ("56 ÷ 8", "6", "7"), ("56/8", "6", "7"),
    ("56 : 8", "6", "7"), ("9-4", "6", "5"), ("3 − 8", "5", "-5"), ("2 + 3 × 4", "20", "14"),
    ("(2 + 3) × 4", "14", "20"), ("2(3 + 4)", "10", "14"), ("2^3", "6", "8"), ("5²", "10", "25"),
    ("2⁻¹", "-2", "0.5"), ("-3^2", "9", "-9"), ("25% of 80", "25", "20"), ("3/4 of 20", "12", "15"),
    ("1/2 + 1/3", "2/5", "5/6"), ("1½ + ¼", "1 1/4", "7/4"), ("1/2 ÷ 1/4", "1/2", "2"), ("0.2 × 0.3", "0.6", "0.06"),
    ("0,5 + 0,25", "0,30", "0.75"), ("1,200 + 345", "1,554", "1545"), ("10 ÷ 3", "3.5", "10/3"),
    ("6 × 9", "42", "54"), ("12 × 12", "124", "144"), ("7 × 0", "7", "0"), ("5 ÷ 5", "0", "1"),
]  # fmt: skip
FINE = [
    ("7 × 8", "56"), ("0.1 + 0.2", "0.3"), ("1/2 + 1/4", "6/8"), ("1/2 + 1/4", "75%"), ("1/2 ÷ 1/4", "2"),
    ("2^6/4", "16"), ("10 ÷ 3", "3.33"), ("20 ÷ 3", "6.66"), ("20 ÷ 3", "7"), ("1 ÷ 3", "33%"), ("10 ÷ 3", "3.3..."),
    ("22/7", "3.14"), ("17 ÷ 5", "3 r 2"), ("17 ÷ 5", "3"), ("17 ÷ 5", "2"), ("49 × 21", "1000"), ("44 × 14", "400"),
    ("48 + 31", "80"), ("3.9 × 5.1", "20"), ("Estimate 7 × 8", "60"), ("7 × 8 ≈", "60"), ("7 × 8", "about 60"),
    ("12/25/2020", "359"), ("2020-12-25", "5"), ("9/11", "2001"), ("3:30", "1530"), ("12:30 + 45", "1315"),
    ("3 : 5", "8"), ("12 : 4", "3 : 1"), ("2:4:6", "12"), ("1914-1918", "4"), ("1939–45", "6"), ("1914 – 1918", "4"),
    ("10-20", "15"), ("3 m + 20 cm", "320"), ("3 × 4", "12 cm"), ("101 + 11", "1000"), ("101₂ + 1", "6"),
    ("0x10", "16"), ("1,000 + 500", "1500"), ("1.000 + 500", "1.500"), ("1 000 × 3", "3 000"), ("1'000 × 3", "3,000"),
    ("1,00,000 × 2", "2,00,000"), ("7", "49"), ("3/4", "4/3"), ("3 of 4", "75%"), ("50 + 10%", "55"),
    ("6 ÷ 2(1 + 2)", "1"), ("1 ÷ 0", "0"), ("0^0", "0"), ("9^9^9^9", "1"), ("4^(1/2)", "2"), ("3x + 2", "5"),
    ("? + 3 = 10", "7"), ("3 + 4 = 8", "7"), ("(" * 150 + "1", "2"), ("25\n+ 17", "42"), ("3x - 2", "5"),
    ("3x-2", "5"), ("3x(2 + x)", "5"), ("2 {icon:star} + 1", "9"), ("×".join(["7^333"] * 20), "5"),
]  # fmt: skip


@pytest.mark.parametrize(("question", "answer", "right"), WRONG)
def test_a_wrong_sum_gets_its_right_answer(question, answer, right):
    assert correction(question, answer) == right


@pytest.mark.parametrize(("question", "answer"), FINE)
def test_no_false_alarm(question, answer):
    assert correction(question, answer) == ""


@given(st.integers(1, 999), st.integers(1, 999), st.integers(1, 99), st.integers(0, 4))
def test_a_right_or_rounded_answer_passes_and_a_far_one_does_not(a, b, c, places):
    question = f"({a} - {b}) ÷ {c}"
    value = Fraction(a - b, c)
    assert not correction(question, str(value))
    assert not correction(question, f"{float(value):.{places}f}")
    assert correction(question, str(value + Fraction(1, 101)))


@given(st.text("0123456789 .,+-x*/÷:^%()=½²of$\\{}", max_size=12), st.text("0123456789 .,-/%", max_size=5))
def test_any_text_can_be_marked(question, answer):
    right = correction(question, answer)
    assert not right or number_in(right) != number_in(answer)


@pytest.mark.parametrize("text", ["3/2", "1.5", "1,5", "150%", "1 1/2", "1½", "**1.50**", "6/4"])
def test_one_value_in_many_forms(text):
    assert number_in(text) == Fraction(3, 2)


def found(scratch, check, *lines):
    deck = load_deck(scratch.write("\n".join(["question,answer", *lines]), "list.csv"))
    problems = Problems()
    check(rows_of(deck), problems)
    return problems.in_order()


def test_the_same_answer_twice_is_an_error_that_shows_both_rows(scratch):
    [problem] = found(scratch, checks.check_one_partner_each, "Big Apple,New York", "Eternal City,Rome", "NYC,NewYork")
    assert (problem.severity, problem.code, problem.cell) == ("error", "ambiguous-answer", "B4")
    assert problem.detail == 'cell A2: "Big Apple" → "New York"; cell A4: "NYC" → "NewYork"'


def test_the_same_question_twice_is_an_error(scratch):
    [problem] = found(scratch, checks.check_one_partner_each, "bank,Ufer", "cat,Katze", "bank,Bank")
    assert (problem.severity, problem.code, problem.cell) == ("error", "ambiguous-answer", "A4")


def test_equal_values_are_a_warning(scratch):
    problems = found(scratch, checks.check_one_partner_each, "a,1/2", "b,0.5", "c,50%", "d,1 1/2", "e,11/2")
    assert [(problem.severity, problem.cell) for problem in problems] == [("warning", "B3"), ("warning", "B4")]


def test_a_missing_answer_is_reported_at_its_row_and_a_missing_column_once(scratch):
    assert [problem.line for problem in found(scratch, checks.check_answers, "a,b", "c,", "e,f")] == [3]
    assert [problem.code for problem in found(scratch, checks.check_answers, "a,", "c,")] == ["missing-answer"]


def test_a_list_in_another_base_is_not_wrong(scratch):
    assert not found(scratch, checks.check_sums, "5 + 4,11", "7 + 7,16", "2 + 3,5")
    assert [problem.line for problem in found(scratch, checks.check_sums, "5 + 4,11", "7 + 7,15")] == [2, 3]


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (r"$7 \times 8$", "$56$", "$54$"),
        ("$7*8 = ?$", "56", "54"),
        ("What is $2^3 - 1$?", "7", "5"),
        ("$3/4 + 2 1/2$", "$3 1/4$", "$2 4/6$"),
        (r"$\frac{1}{2} \div \frac{1}{4}$", "2", r"$\frac{1}{8}$"),
        (r"$2\frac{1}{2} \cdot \left(1 + 3\right)$", "10", "8"),
        ("$(3+5)/2$", "4", "5.5"),
        ("$2/3$ of 12", "8", "9"),
        ("$(2/3)^2$", "$4/9$", "$4/3$"),
        (r"$25\% \text{ of } 80$", "20", "25"),
        ("$-3 - 4$", "$-7$", "$-1$"),
        ("$7 x 8$", "56", "54"),
        ("$2^6/4$", "16", "8"),
        ("$56/8$", "7", "6"),
    ],
)
def test_sums_between_dollar_signs(question, right, wrong):
    assert not correction(question, right)
    assert number_in(correction(question, wrong)) == number_in(right)


@pytest.mark.parametrize(
    ("question", "answer"),
    [("$1/3 + 1/3$", r"$0.\dot{6}$"), ("$101_2 + 1$", "6"), ("$3x + 2$", "5"), ("$5 + $10", "20")],
)
def test_no_false_alarm_between_dollar_signs(question, answer):
    assert not correction(question, answer)


def test_maths_has_the_same_value_as_plain_numbers(scratch):
    problems = found(scratch, checks.check_one_partner_each, "a,0.5", r"b,$\frac{1}{2}$", "c,$x^2$", "d,$x_2$")
    assert [(problem.severity, problem.line) for problem in problems] == [("warning", 3)]
