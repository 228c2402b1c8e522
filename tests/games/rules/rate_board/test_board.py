import pytest

from games.rules.rate_board.game import RateBoard
from tests.games.rules.rate_board.positions import moved, rolled, trading
from tests.support.games import play
from tests.support.screens import Screen


def holding(space, round=2, **options):
    game = trading(space, round, **options)
    game.units[0][1] = [400, 400, 400]
    return game


def pictures(screen, selector):
    return [use["href"].partition("#")[2] for use in screen.page.select(f"{selector} use")]


@pytest.mark.parametrize(
    ("dice", "reading"),
    [
        ((3, 1, 3), ["Up 3 to 6 is up", "Share 4 1 + 3 = 4"]),
        ((2, 5, 6), ["Down 1 or 2 is down", "Share 1 11 counts as 1"]),
        ((1, 2, 2), ["Down 1 or 2 is down", "Even shares An even double"]),
        ((6, 5, 5), ["Up 3 to 6 is up", "Odd shares An odd double"]),
        ((6, 6, 6), ["Crash! Down $20", "Every share Double six"]),
    ],
)
def test_the_dice_are_explained_where_they_fall(dice, reading):
    game = rolled(*dice)
    screen = Screen(game, None)
    assert screen.texts(".shown p") == reading
    assert [die["aria-label"] for die in screen.page.select(".shown .die")] == [f"Die: {face}" for face in dice]
    assert game.last_throw.faces == dice


def test_a_hand_is_drawn_only_for_its_owner_until_both_are_shown():
    game = Screen(RateBoard(2, {}, "seed"), 0).press("Show", fingers=4, palm="down")
    assert pictures(Screen(game, 0), ".dock .palm-down") == ["fingers-4"]
    assert pictures(Screen(game, None), ".dock") == ["fingers-0"]

    screen = Screen(Screen(game, 1).press("Show"), None)
    assert sorted(pictures(screen, ".shown")) == ["fingers-1", "fingers-4"]
    assert pictures(screen, ".shown .palm-down") == ["fingers-4"]
    assert [text for text in screen.texts(".shown small") if "+" not in text] == ["A palm is up"]
    assert moved(game) == {5: 13}


@pytest.mark.parametrize(
    ("space", "round", "buying", "selling"),
    [
        (13, 1, "In round 1, it does not move.", "In round 1, it does not move."),
        (13, 2, "It steps up, to $420.", "It steps down, but keeps its price."),
        (12, 2, "It steps up, but keeps its price.", "It steps down, to $380."),
        (24, 2, "It will collapse to $460!", "It steps down, to $500."),
        (0, 2, "It steps up, but keeps its price.", "It will go bust, and any units that you keep are lost!"),
    ],
)
def test_a_sheet_says_what_a_trade_will_do_to_the_share(space, round, buying, selling):
    screen = Screen(holding(space, round), 0)
    assert screen.text("#share-1 .buying p").endswith(buying)
    assert screen.text("#share-1 .selling p").endswith(selling)


def test_a_sheet_says_what_commission_is_paid():
    screen = Screen(holding(12, sale_commission=True), 0)
    assert screen.text("#share-1 .buying p").startswith("Pay $410 each, with the $10 commission.")
    assert screen.text("#share-1 .selling p").startswith("Get $400 each, less $10 commission.")


@pytest.mark.parametrize(("button", "typed", "left"), [("Sell", "2", 1), ("Sell all", "", 0), ("Buy", "2", 5)])
def test_a_share_is_traded_once_from_its_sheet(button, typed, left):
    game = Screen(holding(12), 0).press(button, within="#share-1", n=typed)
    assert len(game.units[0][1]) == left
    assert (Screen(game, 0).buttons(".share-1"), Screen(game, 0).text(".share-1 .done")) == ([], "Done")


def test_a_share_that_went_bust_is_not_drawn_as_rising():
    screen = Screen(rolled(1, 1, 3, spaces={4: 0}), 0)
    assert screen.page.select_one(".share-4 .balloon")["class"] == ["balloon", "at-12", "bust"]


def test_a_collapse_is_marked_until_the_market_next_moves():
    game = play(rolled(3, 1, 3, spaces={4: 24}), 0, "end_turn")
    assert pictures(Screen(game, 0), ".share-4 .mishap") == ["collapse"]
    assert pictures(Screen(play(game, 1, "roll", 3, 1, 2), 0), ".mishap") == []


def test_every_decision_has_a_tip():
    tips = {RateBoard(seats, {}, "seed").tip(0) for seats in (2, 3)}
    tips |= {RateBoard(2, {"market": "dice"}, "seed").tip(0), trading(round=1).tip(0), trading(round=2).tip(0)}
    assert tips == set(RateBoard.about.guide)


def test_the_dock_says_why_there_is_less_to_trade():
    game = holding(12)
    assert Screen(game, 0).text(".next > p") == "Pick a balloon to trade it."
    play(game, 0, "buy", share=2, n=10)
    assert Screen(game, 0).text(".next > p") == "Low on cash: you can only sell."
    game.traded.add(1)
    assert Screen(game, 0).text(".next > p") == "Nothing more to trade now."


def drawn_deal(screen):
    chosen = {field["name"]: field.select_one("[selected]")["value"] for field in screen.page.select("#deal select")}
    return screen.press("Send", within="#deal", **chosen)


@pytest.mark.parametrize("peer_trades", ["agreed", "quote"])
@pytest.mark.parametrize(("seat", "other"), [(0, 1), (1, 0)])
def test_the_deal_sheet_starts_with_a_share_that_is_held_at_its_price(seat, other, peer_trades):
    game = trading(peer_trades=peer_trades)
    game.units[0][4] = [400]
    game.spaces[4] = 6
    screen = Screen(game, seat)
    assert screen.texts(".no-deal") == []
    play(drawn_deal(screen), other, "accept", offer=1)
    assert game.units[1][4] == [game.price(4)] != [400]


@pytest.mark.parametrize(("held", "cash"), [([], 4320), ([400], 399)])
def test_the_deal_sheet_says_when_no_share_is_both_held_and_affordable(held, cash):
    game = trading()
    game.units[0][1] = held
    game.cash[1] = cash
    assert Screen(game, 0).text(".no-deal").startswith("There is no share yet")
