"""A team trades at random, and every kind of question is checked against its ledger."""

from collections import Counter
from datetime import date
from fractions import Fraction
from random import Random

from smg.market import calendar
from smg.market.store import save_market
from smg.oversight import corrections
from smg.reports.market import overview
from smg.teaching.models import Asked, Work
from smg.teaching.questions import asking
from smg.teaching.questions.kinds import FROM_THE_BOOKS
from smg.teaching.questions.numbers import read_number
from tests.support.correcting import post
from tests.support.ledger_keys import LedgerKeys
from tests.support.odd_market import odd_market
from tests.support.research import practice_data
from tests.support.units import assign, make_unit

DAYS = [session.day for session in calendar.sessions_between(date(2026, 10, 1), date(2026, 10, 20))]
KINDS = [kind.name for kind in FROM_THE_BOOKS]
LEAST_CHECKS_OF_A_KIND = 3
# Each is a seed, a market and its rules.
TERMS = [
    (1, "practice", {}),
    (11, "odd", {"commission_rate": "0.0125", "leverage": "2.5"}),
    (3, "odd", {"commission": "0", "sec_fee_rate": "0"}),
]


def play(cast, dice):
    """Yields the keys on some evenings. Along the way the team buys, sells, shorts, and has a trade voided."""
    cast.go("10-01 10:00")
    symbols = dict(cast.competition.market.securities.order_by("pk").values_list("symbol", "kind"))
    listed = overview(cast.otters.view(), cast.competition.rules).offered
    stocks = [mover.quote.listing.symbol for mover in listed if mover.quote.listing.kind == "stock"]
    payers = cast.competition.market.securities.filter(actions__kind="dividend", actions__day__in=DAYS[1:])
    for symbol in sorted(set(payers.values_list("symbol", flat=True)))[:3]:
        cast.order("buy", dice.randint(20, 90), symbol)
    for kinds, quantity in ((("treasury",), 3000), (("etf", "fund"), 37)):
        cast.order("buy", quantity, next(symbol for symbol, kind in symbols.items() if kind in kinds))

    equities = []
    for day in DAYS:
        cast.go(f"{day:%m-%d} 11:00")
        if dice.random() < 0.7:
            trade(cast, dice, stocks)
        if day == DAYS[0]:
            post(cast, corrections.void(cast.order("buy", 77, stocks[0])))
        cast.go(f"{day:%m-%d} 20:00")
        equities.append(LedgerKeys(cast.otters, []).worth())
        if day in DAYS[4::3]:
            yield LedgerKeys(cast.otters, equities)


def trade(cast, dice, stocks):
    positions = list(cast.otters.positions.filter(security__symbol__in=stocks).order_by("security"))
    if positions and dice.random() < 0.5:
        position = dice.choice(positions)
        side = "sell" if position.quantity > 0 else "cover"
        cast.order(side, dice.randint(1, abs(position.quantity)), position.security.symbol)
    else:
        cast.order(dice.choice(["buy", "buy", "short"]), dice.randint(10, 300), dice.choice(stocks))


def check(asked, keys):
    question = asking.question_of(asked)
    expected = getattr(keys, asked.kind)(**asked.figures)
    if question.measure is None:
        texts = [option.text for option in (question.right, *question.wrong)]
        return question.right.text in expected and len(set(texts)) == len(texts)

    key = read_number(question.right.text, question.measure)
    is_rounded = "Round to" in question.text
    half_a_step = Fraction(question.tolerance) if is_rounded else 0
    return (
        any(abs(Fraction(key) - value) <= half_a_step for value in expected)
        and question.accepts(key)
        and not any(question.accepts(option.value) for option in question.wrong)
    )


def check_with_round_numbers(asked):
    """What the youngest are asked has the same choice as its key, or a key that no known mistake leads to."""
    exact = asking.question_of(asked)
    rounded = asking.question_of(Asked(kind=asked.kind, figures=asked.figures | {"friendly": True}))
    if rounded.measure is None:
        return rounded.right == exact.right
    return rounded.accepts(rounded.right.value) and not any(rounded.accepts(wrong.value) for wrong in rounded.wrong)


def test_every_kind_agrees_with_the_ledger(cast):
    checked = Counter()
    for seed, market, rules in TERMS:
        dice = Random(seed)
        data = practice_data() if market == "practice" else odd_market(dice)
        source = "practice" if market == "practice" else "replay"
        cast.start(save_market(market, source, cast.teacher, data), bonds=True, **rules)
        work = Work.objects.create(assignment=assign(make_unit(cast), "quiz"), student=cast.ada)

        for keys in play(cast, dice):
            for asked in asking.ask_several(work, [*KINDS, *KINDS], cast.otters, dice=dice):
                asked.refresh_from_db()
                if not asked.is_example:
                    assert check(asked, keys), f"Seed {seed}: {asked.kind} {asked.figures}"
                    assert check_with_round_numbers(asked), f"Seed {seed}: {asked.kind} {asked.figures}"
                    checked[asked.kind] += 1

    assert [name for name in KINDS if checked[name] < LEAST_CHECKS_OF_A_KIND] == []
