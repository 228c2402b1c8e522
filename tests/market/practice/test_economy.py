from datetime import date
from random import Random

from smg.market.practice import economy
from smg.wording import words

FIRST_DAY = date(2030, 1, 7)


def cash_outs(monkeypatch, day):
    """On a day when a takeover is as likely as not."""
    monkeypatch.setattr(economy, "TAKEOVER_CHANCE", 0.5)
    made_up = economy.Economy(Random(1), FIRST_DAY)
    prices = {company.id: company.price for company in made_up.companies}
    made_up.run_day(0, day)
    return made_up, prices, [action for action in made_up.actions if action.kind == "cash_out"]


def test_every_company_is_still_there_on_the_first_day(monkeypatch):
    _, _, bought = cash_outs(monkeypatch, FIRST_DAY)
    assert bought == []


def test_a_company_is_bought_for_30_percent_above_its_price_and_trades_no_more(monkeypatch):
    made_up, prices, [first, *_] = cash_outs(monkeypatch, date(2030, 1, 8))
    [headline] = [words(story.fact) for story in made_up.stories if story.security == first.security]
    assert first.amount == round(prices[first.security] * 1.3 * 100) * 100
    assert "is bought by private investors" in headline
    assert first.security not in made_up.bars
