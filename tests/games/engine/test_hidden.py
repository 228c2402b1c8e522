from games.engine.hidden import Deck, Dice, Sealed

ROLLS = [1, 2, 6, 2, 1, 6, 5, 4]


def test_a_seed_always_gives_the_same_rolls_so_that_stored_games_replay():
    dice = Dice("seed")
    assert [dice.roll() for _ in range(8)] == ROLLS
    assert dice.shuffled("abcde") == ["e", "d", "a", "b", "c"]


def test_dice_thrown_aside_leave_the_games_own_as_they_were():
    dice = Dice("seed")
    dice.aside(1).roll()
    assert [dice.roll() for _ in range(8)] == ROLLS


def test_a_deck_is_drawn_from_the_top_and_refilled_from_below():
    deck = Deck("ab")
    deck.put_under(deck.draw())
    assert [deck.draw(), deck.draw(), len(deck)] == ["b", "a", 0]


def test_a_sealed_choice_is_known_only_to_its_seat():
    bids = Sealed([0, 2])
    assert not bids.put(2, 50)
    assert [bids.own(seat) for seat in (0, 2, None)] == [None, 50, None]
    assert bids.waiting() == [0]


def test_sealed_choices_are_revealed_in_seat_order_whoever_chose_first():
    bids = Sealed([0, 2])
    bids.put(2, 50)
    assert bids.put(0, 40)
    assert list(bids.reveal().items()) == [(0, 40), (2, 50)]
    assert bids.own(2) is None
