import pytest
from django.core.exceptions import ValidationError

from smg.oversight import corrections
from smg.teaching.models import Asked, Band
from smg.teaching.questions import asking
from smg.teaching.questions.kinds import KINDS
from smg.teaching.questions.showing import shown
from smg.teaching.questions.written import Written
from tests.support.correcting import post
from tests.support.quizzes import ask


def feedback_for(asked, reply):
    asked.is_right = None
    asking.answer(asked, reply)
    return shown(asked).feedback


def key_of(asked):
    return asking.question_of(asked).right.text


def test_a_question_has_the_teams_own_figures(cast):
    cast.go("10-05 10:00").order("buy", 40, "CALM")
    question = shown(ask(cast, "trade_total"))
    assert question.text == (
        "On October 5, your team bought 40 shares of CALM. Each share cost $50. The fee was $5. "
        "How much did your team pay in all?"
    )
    assert (question.is_example, question.feedback) == (False, None)


def test_a_wrong_number_is_told_its_mistake_and_the_arithmetic(cast):
    cast.go("10-05 10:00").order("buy", 40, "CALM")
    feedback = feedback_for(ask(cast, "trade_total"), "2,000")
    assert (feedback.is_right, feedback.why_not, feedback.right_answer) == (False, "That leaves out the fee.", "$2,005")
    assert feedback.working == ["Find what the shares cost: 40 × $50 = $2,000.", "Add the fee: $2,000 + $5 = $2,005."]


def test_two_teams_have_different_keys(cast):
    cast.go("10-05 10:00").order("buy", 40, "RISE")
    cast.order("buy", 25, "FALL", by=cast.cleo)
    cast.go("10-06 20:00")
    for kind in ("trade_total", "cost_per_share", "holding_value", "equity", "percent_return", "compound_growth"):
        assert key_of(ask(cast, kind)) != key_of(ask(cast, kind, cast.cleo)), kind


def test_a_question_keeps_its_figures_after_a_correction(cast):
    order = cast.go("10-05 10:00").order("buy", 40, "CALM")
    asked = ask(cast, "trade_total")
    before = shown(asked)
    post(cast, corrections.void(order))
    cast.go("10-09 20:00")

    asked.refresh_from_db()
    assert shown(asked) == before
    assert feedback_for(asked, "$2,005").is_right
    assert ask(cast, "trade_total").is_example


def test_an_example_says_why_it_is_one(cast):
    assert shown(ask(cast, "dividend_amount")).why_example == "Your team had not been paid a dividend yet."
    assert shown(ask(cast, "equity", competition=None)).why_example == "You were not on a team when this was asked."


def test_every_kind_can_be_asked_before_the_first_bell(cast):
    assert [name for name in KINDS if not ask(cast, name).is_example] == []


def test_a_short_is_not_asked_about_as_if_it_were_owned(cast):
    cast.go("10-05 10:00").order("short", 40, "DIVI")
    cast.go("10-08 20:00")
    for kind in ("trade_total", "holding_value", "dividend_amount", "total_earned", "holding_share", "split_shares"):
        assert ask(cast, kind).is_example, kind


def test_hindsight_passes_over_a_stock_that_split_after_the_sale(cast):
    cast.go("10-05 10:00").order("buy", 40, "TWIN")
    cast.order("sell", 40, "TWIN")
    cast.go("10-08 20:00")
    assert ask(cast, "hindsight").is_example


def test_a_move_is_not_asked_about_before_its_close(cast):
    cast.go("10-05 10:00")  # RISE will close at $110.
    assert ask(cast, "price_change").is_example
    cast.go("10-05 20:00")
    assert key_of(ask(cast, "price_change")) == "$10"


def test_an_answer_that_needs_rounding_may_be_rounded_up_or_down(cast):
    cast.go("10-05 10:00").order("buy", 40, "CALM")
    asked = ask(cast, "cost_per_share")  # It is $50.125.
    replies = ["50.11", "50.12", "50.125", "50.13", "50.14"]
    assert [feedback_for(asked, reply).is_right for reply in replies] == [False, True, True, True, False]


def test_an_exact_answer_must_be_right_to_the_cent(cast):
    cast.go("10-05 10:00").order("buy", 40, "CALM")
    assert not feedback_for(ask(cast, "trade_total"), "2005.01").is_right


def test_a_small_fee_on_many_shares_is_asked_to_four_places(cast):
    cast.go("10-05 10:00").order("buy", 1500, "CALM")
    asked = ask(cast, "cost_per_share")
    assert shown(asked).text.endswith("Round to 4 decimal places.")
    assert feedback_for(asked, "50").why_not == "That leaves out the fee."
    assert feedback_for(asked, "50.0033").is_right


def test_a_loss_may_be_typed_with_a_minus_sign_or_without(cast):
    cast.go("10-05 10:00").order("buy", 10, "FALL")
    cast.go("10-06 20:00")
    asked = ask(cast, "unrealized_gain")
    assert feedback_for(asked, "605").is_right
    assert feedback_for(asked, "-$605").is_right


def test_the_youngest_get_round_numbers_and_may_still_give_the_exact_answer(cast):
    cast.start(commission="4.60")
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    asked = ask(cast, "trade_total", band=Band.ELEMENTARY)
    assert shown(asked).text.startswith("We rounded some numbers")
    assert "Each share cost $50. The fee was about $5." in shown(asked).text
    assert feedback_for(asked, "504.60").is_right
    assert feedback_for(asked, "505").working[-1] == "With no rounding, it is $504.60."


def test_an_unclear_reply_does_not_use_up_the_answer(cast):
    asked = ask(cast, "trade_total")
    with pytest.raises(ValidationError):
        asking.answer(asked, "1,23")
    asked.refresh_from_db()
    assert not shown(asked).is_answered


def test_a_page_with_the_answer_on_it_is_offered_only_afterward(cast):
    cast.go("10-05 10:00").order("buy", 40, "CALM")
    asked = ask(cast, "holding_value")
    assert shown(asked, cast.otters).look_at == ""
    asking.answer(asked, "2000")
    assert shown(asked, cast.otters).look_at == f"/teams/{cast.otters.pk}/holdings/"
    assert shown(asked, cast.foxes).look_at == ""


def test_two_questions_give_one_purchase_the_same_price(cast):
    cast.start(commission="10")
    cast.go("10-05 10:00").order("buy", 10, "CALM")  # With the fee, it is $51 a share.
    assert "Each share cost $50." in shown(ask(cast, "trade_total", band=Band.ELEMENTARY)).text
    assert "bought some at $50 a share." in shown(ask(cast, "holding_value", band=Band.ELEMENTARY)).text


def test_a_price_from_before_a_split_is_left_out(cast):
    cast.go("10-05 10:00").order("buy", 40, "TWIN")
    cast.go("10-08 20:00")
    question = shown(ask(cast, "holding_value"))
    assert not question.is_example
    assert "bought" not in question.text


def test_an_order_that_is_waiting_is_the_reason_only_where_it_would_help(cast):
    cast.go("10-05 20:00").order("buy", 40, "CALM")
    assert shown(ask(cast, "trade_total")).why_example == "Your team's order was still waiting for its price."
    assert shown(ask(cast, "bond_interest")).why_example == "Your team did not own a bond that pays interest."


def test_a_standing_order_is_not_the_reason_since_its_price_may_never_come(cast):
    cast.start(standing_orders=True)
    cast.go("10-05 20:00").order("buy", 40, "CALM", stop="60", until="10-30")
    assert "waiting" not in shown(ask(cast, "trade_total")).why_example


def test_a_high_point_is_not_dated_before_the_competition(cast):
    cast.go(f"{cast.competition.schedule.sessions[0].day:%m-%d} 10:00").order("buy", 10, "CALM")
    cast.go("10-05 20:00")
    assert "Its high point was $100,000, at the start." in shown(ask(cast, "biggest_drop")).text


@pytest.mark.parametrize(
    ("key", "reply", "is_close"),
    [
        ("$12,240.72", "12,241", True),
        ("$12,240.72", "12240.7", True),
        ("$12,240.72", "12240.27", False),
        ("$12,240.72", "12242", False),
        ("34.3%", "34", True),
        ("34.3%", "34.33", True),
        ("34.3%", "34.4", False),
        ("$10", "10.40", False),
        ("$0.75", "1", False),
    ],
)
def test_an_answer_that_is_only_rounded_wrongly_is_told_so(key, reply, is_close):
    question = Written("How much?", key, typed=True).question()
    given = asking.answer_given(Asked(given=reply.replace(",", ""), is_right=False), question)
    assert given.why_not == ("That is close. Only the rounding is off." if is_close else "")
