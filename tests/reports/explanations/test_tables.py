"""A table's steps add up as they are shown."""

from fractions import Fraction

from smg.reports.calculation import dollars, number
from smg.reports.explanations.tables import Table


def test_a_gap_too_large_for_rounding_is_not_called_rounding(caplog):
    table = Table("Step")
    table.add("One", 100)
    table.total("Total", 105)
    assert (table.steps[1].label, table.steps[1].result) == ("Not explained by these steps", "$0.05")
    assert "miss it" in caplog.text


def test_steps_that_add_up_need_no_extra_line():
    table = Table("Step")
    table.add("In", 500)
    table.subtract("Out", number(2) * dollars(1))
    table.total("Left", 300)
    assert [(step.label, step.calculation, step.result) for step in table.steps] == [
        ("In", "", "$5.00"),
        ("Out", "2 × $1.00", "−$2.00"),
        ("Left", "", "$3.00"),
    ]


def test_a_cent_lost_to_rounding_gets_its_own_line(caplog):
    table = Table("Step")
    for label in ("First", "Second", "Third"):
        table.add(label, dollars(1) / number(3))
    table.total("Total", 100)
    assert [step.result for step in table.steps] == ["$0.33", "$0.33", "$0.33", "$0.01", "$1.00"]
    assert table.steps[3].label == "Rounding"
    assert caplog.text == ""


def test_a_fee_can_be_rounded_up():
    table = Table("Step")
    table.subtract("Fee", dollars(Fraction(101, 1000)), round_up=True)
    assert table.steps[0].result == "−$0.11"
