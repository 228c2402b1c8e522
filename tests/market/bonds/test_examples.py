from tests.support.cast import browser_of


def test_example_bonds_trade_at_model_prices(live):
    competition = live.cast.start("live", bonds=True)
    order = live.through("10-01 11:00").order("buy", 10000, "UST31")
    ticket = browser_of(live.cast.ada).get(f"/teams/{live.cast.otters.pk}/trade/?symbol=STEADY33&amount=1000").text
    assert [words in ticket for words in ("Model price", "4.90% a year", "Accrued interest")] == [True] * 3
    live.through("10-01 22:00")
    order.refresh_from_db()
    assert (order.status, round(order.price, -3)) == ("filled", 1000000)  # a 4% coupon at a 4% yield
    assert competition.ranks.count() == 1
