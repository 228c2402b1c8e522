from datetime import date

from smg.market.store import save_market
from smg.rules.schedule import Phase
from smg.wording.headlines import QUIET_DAY_UP
from tests.support.markets import PRICES, SECURITIES, at, market_data, prices_csv


def test_prices_and_history_stop_at_the_clock(cast):
    def seen(when):
        view = cast.competition.view(at(when))
        quote = view.find("RISE")
        return (
            quote.price // 10000,
            view.history(quote.listing.id)[-1].day.day,
            view.benchmark.on(date(2026, 12, 1)) // 10000,
        )

    assert [seen(when) for when in ("10-05 09:30", "10-05 16:00", "10-06 09:29", "10-06 15:59", "10-06 16:00")] == [
        (100, 2, 1000),
        (110, 5, 1010),
        (110, 5, 1010),
        (120, 5, 1010),
        (125, 6, 1010),
    ]


def test_actions_and_headlines_appear_at_their_moment(cast):
    twin = cast.competition.view().find("TWIN").listing.id
    cast.market.headlines.create(day=date(2026, 10, 7), phase=Phase.CLOSED, fact=QUIET_DAY_UP(size="0.10%"))
    views = [cast.competition.view(at(when)) for when in ("10-07 09:29", "10-07 09:30", "10-07 16:00")]
    assert [(len(view.actions(twin)), view.headlines().count()) for view in views] == [(0, 0), (1, 0), (1, 1)]


def test_a_silent_security_keeps_its_last_price_less_dividends_and_splits(cast):
    actions = "date,symbol,kind,value\n2026-10-07,HALT,dividend,2\n2026-10-09,HALT,split,3:1\n"
    competition = cast.start(save_market("Silent", "replay", cast.teacher, market_data(actions=actions)))
    quote = competition.view(at("10-19 12:00")).find("HALT")
    assert (quote.price, quote.traded, quote.previous_close) == (60000, False, 200000)


def test_a_renamed_security_keeps_its_holders_and_history(cast):
    data = market_data(
        securities=SECURITIES + "META,Renamed Cereal,stock\n",
        prices=prices_csv(PRICES | {"CALM": {0: (50, 50), 7: None}, "META": {0: None, 7: (60, 60)}}),
        actions="date,symbol,kind,value,other_symbol\n2026-10-07,CALM,rename,,META\n",
    )
    cast.start(save_market("Renamed", "replay", cast.teacher, data))
    assert cast.go("10-06 10:00").order("buy", 10, "META").reason == "unknown_security"
    cast.order("buy", 10, "CALM")
    assert cast.go("10-07 10:00").order("sell", 10, "CALM").reason == "unknown_security"
    assert cast.order("sell", 10, "META").price == 600000
    assert cast.competition.view().find("META").listing.name == "Renamed Cereal"


def test_a_symbol_means_the_company_that_trades_under_it_and_not_one_that_has_gone(cast):
    cast.market.securities.get(symbol="CALM").actions.create(day=date(2026, 10, 9), kind="rename", new_symbol="GONE")
    assert cast.competition.view(at("10-08 12:00")).find("GONE").listing.name == "Gone Games"
    assert cast.competition.view(at("10-09 12:00")).find("GONE").listing.name == "Calm Cereal"
