from collections import Counter

from games.engine.moves import move
from tests.games.rules.commodity_ring.positions import TOPS, ring


def test_a_sale_costs_each_holder_and_the_preview_says_so():
    game = ring(trader=3)
    game.kept = [Counter(sugar=1), Counter(sugar=3)]
    shown = game.view(0)["previews"][0][1]
    game.play(0, move("play", distance=1, keep="behind"))
    assert [game.wealth(0), game.wealth(1)] == shown.scores == [6 - 1 + 6, 18 - 3]


def test_buried_pieces_show_only_when_visible():
    assert ring(buried_pieces="hidden").view(0)["stacks"][0].buried == []
    assert ring(buried_pieces="visible").view(0)["stacks"][0].buried == ["corn"] * 3


def test_keeping_and_selling_the_same_crop_is_previewed_at_its_lower_price():
    game = ring(["rice", "corn", "rice", *TOPS[3:]])
    game.play(0, move("play", distance=1, keep="ahead"))
    assert game.wealth(0) == 5
    assert ring(["rice", "corn", "rice", *TOPS[3:]]).view(0)["previews"][0][0].scores == [5, 0]
