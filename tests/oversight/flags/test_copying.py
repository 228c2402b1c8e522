from tests.support.flagging import flagged

FOUR = ["CALM", "DIVI", "TWIN", "HALT"]


def buy(cast, student, symbols):
    for symbol in symbols:
        cast.order("buy", 10, symbol, by=student)


def teams_flagged(cast, otters, foxes):
    buy(cast.go("10-02 10:00"), cast.ada, otters)
    buy(cast, cast.cleo, foxes)
    return dict(flagged(cast.go("10-02 20:00")))


def test_four_trades_of_five_in_common_flag_both_teams(cast):
    found = teams_flagged(cast, otters=[*FOUR, "GONE"], foxes=FOUR)
    assert found == {
        "Otters": f"4 of its 5 trades match those of team number {cast.foxes.pk}: the same security, side and day.",
        "Foxes": f"4 of its 4 trades match those of team number {cast.otters.pk}: the same security, side and day.",
    }


def test_four_of_six_do_not(cast):
    assert teams_flagged(cast, otters=[*FOUR, "GONE"], foxes=[*FOUR, "RISE"]) == {}


def test_three_trades_are_too_few_to_tell(cast):
    assert teams_flagged(cast, otters=FOUR[:3], foxes=FOUR[:3]) == {}


def test_the_same_trades_on_another_day_are_not_copying(cast):
    buy(cast.go("10-01 10:00"), cast.ada, FOUR)
    assert teams_flagged(cast, otters=[], foxes=FOUR) == {}
