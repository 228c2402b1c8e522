from collections import Counter

import pytest

from games.engine.moves import move
from tests.games.rules.commodity_ring.positions import TOPS, ring
from tests.support.screens import Screen


def test_a_sale_costs_each_holder_and_the_preview_says_so():
    game = ring(trader=3)
    game.kept = [Counter(sugar=1), Counter(sugar=3)]
    shown = game.view(0)["previews"][0][1]
    game.play(0, move("play", distance=1, keep="behind"))
    assert [game.wealth(0), game.wealth(1)] == [6 - 1 + 6, 18 - 3]
    assert shown.changes == [-1 + 6, -3]


def test_buried_pieces_show_only_when_visible():
    assert ring(buried_pieces="hidden").view(0)["stacks"][0].buried == []
    assert ring(buried_pieces="visible").view(0)["stacks"][0].buried == ["corn"] * 3


def test_keeping_and_selling_the_same_crop_is_previewed_at_its_lower_price():
    game = ring(["rice", "corn", "rice", *TOPS[3:]])
    game.play(0, move("play", distance=1, keep="ahead"))
    assert game.wealth(0) == 5
    assert ring(["rice", "corn", "rice", *TOPS[3:]]).view(0)["previews"][0][0].changes == [5, 0]


def test_a_button_says_what_its_move_does_to_each_side():
    game = ring(trader=3)
    game.kept = [Counter(sugar=1), Counter(sugar=3)]
    assert Screen(game, 0).buttons(".dock .for-1") == [
        "Keep sugar, sell cocoa You +6",
        "Keep cocoa, sell sugar You +5 B Ben −3",
    ]


def test_a_button_says_when_its_move_would_end_the_game():
    screen = Screen(ring(TOPS[:4], [1, 2, 1, 2]), 0)
    assert ["Ends this game" in screen.text(f".dock .for-{distance}") for distance in (1, 2, 3)] == [True, False, True]
    assert screen.press("Keep").over


@pytest.mark.parametrize(("stacks", "distance"), [(9, 1), (9, 3), (4, 3), (3, 1), (3, 2), (3, 3)])
def test_the_two_stacks_that_glow_are_those_that_the_move_takes_from(stacks, distance):
    game = ring(TOPS[:stacks], [4] * stacks, trader=2)
    glowing = Screen(game, 0).page.select(f".pile:has(.for-{distance})")
    game.play(0, move("play", distance=distance, keep="ahead"))
    assert [pile["data-key"] for pile in glowing] == [stack.name for stack in game.stacks if stack.height == 3]


def test_the_pieces_of_a_move_travel_from_their_stacks_to_the_basket_and_the_crate():
    game = ring()
    tops = [piece["data-glide"] for piece in Screen(game, 1).page.select(".pile > .crop")]
    game.play(0, move("play", distance=2, keep="behind"))
    page = Screen(game, 1).page
    assert page.select_one(".basket.seat-0 .rice")["data-glide"] == tops[1]
    assert page.select_one(".sold .cocoa")["data-glide"] == tops[3]
    names = [piece["data-glide"] for piece in page.select("[data-glide]")]
    assert len(set(names)) == len(names) == 11


def test_the_second_game_shows_what_is_banked_and_what_is_in_hand():
    game = ring(TOPS[:3], [1, 3, 1], format="match")
    assert Screen(game, 0).texts(".worth") == ["Worth 0", "Worth 0"]
    game.play(0, move("play", distance=1, keep="behind"))
    game.kept[0] = Counter(rice=2)
    assert Screen(game, 0).texts(".worth") == ["7 banked + 12 in hand", "0 banked + 0 in hand"]


def test_partners_share_a_basket_that_names_them():
    game = ring(seats=4)
    assert Screen(game, 2).texts(".owners") == ["A C You and Ada", "B D Ben and Dev"]
    assert Screen(game, None).texts(".owners") == ["A C Ada and Cleo", "B D Ben and Dev"]
    assert Screen(game, 2).text(".dock b") == "Your partner, Ada, moves next."
    assert Screen(game, 1).text(".dock b") == Screen(game, None).text(".dock b") == "Ada moves next."


def test_each_tip_comes_when_it_is_needed():
    game = ring(TOPS[:3], [3, 3, 3], format="match")
    tips = []
    while not game.over:
        tips.append(game.tip(game.active))
        game.play(game.active, game.default(game.active))
    assert tips[:3] == ["move", "move", "sell"]
    assert tips[game.game_lengths[0]] == "banked"
    assert set(tips) == set(game.about.guide)
