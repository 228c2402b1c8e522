import pytest

from games.engine import simulation
from games.engine.about import About, Option
from games.engine.game import STOP, Game, Throw
from games.engine.moves import BLANK, Choice, Illegal, move


class Counting(Game):
    """Each seat in turn adds to its own total. It says things in plain sentences, with no figures."""

    about = About(
        slug="counting",
        name="Counting",
        summary="",
        credit="",
        ages="",
        minutes="",
        seats=[2, 3],
        teaches=[],
        how_to_play=[],
        questions=[],
        options={
            "rounds": Option("Rounds", 0, low=1, high=9, off="no limit"),
            "answer": Option("Answer", "", high=9, secret=True),
        },
        classroom={},
        practice={},
        goal="",
        guide={},
    )

    def set_up(self):
        self.totals = [0 for _ in self.seats]
        self.active = 0
        self.begin("add")

    def waiting(self):
        return [self.active]

    def choices(self, seat):
        return [Choice("add", amount=range(0, 2001, 10))] if seat == self.active else []

    def default(self, seat):
        return move("add", amount=0)

    def do_add(self, seat, amount):
        self.totals[seat] += amount
        self.say(f"@{seat} adds {amount}.")
        self.active = (seat + 1) % len(self.seats)
        if self.active == 0:
            self.end_round()
        self.begin("add")

    def board(self, seat):
        return {}

    def wealth(self, seat):
        return self.totals[seat]

    def unaccounted(self):
        return 0

    @staticmethod
    def bot(view, choices, random):
        return move("add", amount=2000)


def after(*amounts, seats=2, **options):
    game = Counting(seats, options, "seed")
    for amount in amounts:
        game.play(game.active, move("add", amount=amount))
    return game


def refusal(game, seat, wanted):
    with pytest.raises(Illegal) as refused:
        game.play(seat, wanted)
    return str(refused.value)


@pytest.mark.parametrize("seats", [1, 4])
def test_a_game_has_a_fewest_and_a_most_seats(seats):
    with pytest.raises(Illegal, match="Counting is for 2 to 3 seats"):
        after(seats=seats)


@pytest.mark.parametrize("amount", [5, -10, 2010, 10.0, False])
def test_a_number_must_be_one_of_the_choices(amount):
    assert refusal(after(), 0, move("add", amount=amount)) == "Choose a whole number from 0 to 2,000, in steps of 10."


@pytest.mark.parametrize(
    ("amount", "reason"),
    [(BLANK, "Type a number here."), ("ten", "That cannot be read as a whole number.")],
)
def test_what_is_no_number_is_refused_with_the_name_of_its_argument(amount, reason):
    with pytest.raises(Illegal, match=reason) as refused:
        after().play(0, move("add", amount=amount))
    assert refused.value.argument == "amount"


def test_a_blank_is_allowed_only_by_a_choice_that_says_so():
    half_done = move("guess", low=1, high=BLANK)
    assert not Choice("guess", low=range(9), high=range(9)).allows(half_done)
    assert Choice("guess", low=range(9), high=range(9)).allowing_blanks().allows(half_done)
    assert not Choice("guess", low=range(9), high=range(9)).allowing_blanks().allows(move("guess", low=9, high=BLANK))


@pytest.mark.parametrize(
    ("seat", "wanted", "reason"),
    [
        (1, move("add", amount=10), "It is not your turn."),
        (0, move("subtract"), "You cannot do that now."),
        (0, move("add", amount=10, twice=1), "You cannot do that now."),
        (1, move("accept", offer=1), "That offer is no longer open."),
    ],
)
def test_a_refusal_says_why(seat, wanted, reason):
    assert refusal(after(), seat, wanted) == reason


def test_the_game_ends_after_its_rounds():
    assert not after(0, 0, 0, rounds=2).over
    assert refusal(after(0, 0, 0, 0, rounds=2), 0, move("add", amount=0)) == "The game is over."


def test_stopping_ends_it_in_the_middle_of_a_round():
    game = after(10)
    game.play(None, STOP)
    assert game.over
    assert game.view(0)["waiting"] == game.legal(1) == []
    assert [str(line) for line in game.news] == ["@0 adds 10.", "The game is stopped."]


def test_equal_scores_share_a_place():
    assert after(20, 10, 20, seats=3).places() == [1, 3, 1]


def test_partners_take_up_one_place_between_them():
    game = after(20, 10, 20, seats=3)
    game.side_of = lambda seat: seat % 2
    assert game.places() == [1, 2, 1]


def private_news(game):
    return [[str(line) for line in game.view(seat)["private_news"]] for seat in (*game.seats, None)]


def test_a_private_line_is_one_seats_until_its_next_move():
    game = after()
    game.say_to(1, "You are behind.")
    game.play(0, move("add", amount=10))
    assert private_news(game) == [[], ["You are behind."], []]
    game.play(1, move("add", amount=10))
    assert private_news(game) == [[], [], []]


def test_a_declined_offer_is_told_to_its_maker():
    game = after()
    game.offers.make(0, 1, None, "Anything.")
    game.play(1, move("decline", offer=1))
    assert private_news(game) == [["@1 declined your offer."], [], []]


def test_a_withdrawn_offer_is_told_to_the_other_seat():
    game = after()
    game.offers.make(0, 1, None, "Anything.")
    game.play(0, move("withdraw", offer=1))
    assert private_news(game) == [[], ["@0 took back the offer."], []]


def test_an_offer_that_lapses_is_told_to_both():
    game = after()
    game.offers.make(0, 1, None, "Anything.")
    game.do_add = lambda seat, amount: game.offers.lapse()
    game.play(0, move("add", amount=0))
    assert private_news(game) == [["Your offer to @1 ran out with no answer."], ["The offer from @0 has run out."], []]


def test_an_offer_that_is_replaced_has_not_lapsed():
    game = after()
    game.offers.make(0, 1, None, "Anything.")
    game.do_add = lambda seat, amount: game.offers.make(0, 1, None, "Something else.")
    game.play(0, move("add", amount=0))
    assert private_news(game) == [[], [], []]


def test_two_throws_of_the_same_faces_can_be_told_apart():
    game = after()
    game.show_dice(0, 3, 4)
    game.show_dice(0, 3, 4)
    assert game.view(None)["last_throw"] == Throw(2, 0, (3, 4))


def test_a_big_moment_is_news_too():
    game = after(10)
    game.highlight("A record!")
    assert [game.news[place] for place in game.highlights] == game.news[-1:] == ["A record!"]


def test_a_view_has_the_last_six_lines_of_news():
    assert after(*range(0, 80, 10)).view(None)["news"] == [
        "@0 adds 20.",
        "@1 adds 30.",
        "@0 adds 40.",
        "@1 adds 50.",
        "@0 adds 60.",
        "@1 adds 70.",
    ]


def test_a_view_leaves_out_secret_options():
    assert after(answer="42").view(0)["options"] == {"rounds": 0}


def test_a_game_with_no_deals_refuses_to_close_one():
    game = after()
    game.offers.make(0, 1, None, "Anything.")
    assert game.invited() == [1]
    assert refusal(game, 1, move("accept", offer=1)) == "This game has no deals."


def test_a_shared_win_is_split_between_the_seats():
    assert simulation.wins_by_seat([after(10, 0), after(10, 10)]) == [1.5, 0.5]


def test_a_bot_that_makes_an_illegal_move_stops_a_simulation():
    def cheat(game, seat, random):
        return move("add", amount=9999)

    with pytest.raises(Illegal):
        simulation.play_many(Counting, [cheat, cheat], {"rounds": 1}, games=1, seed=1)
