from random import Random

import pytest

from smg.market.replay.disguise import disguise
from smg.market.store import save_market
from smg.trading import clock, deletion
from smg.trading.models import Competition
from tests.support.markets import market_data
from tests.support.tabs import open_tab


@pytest.fixture
def masked(cast):
    return save_market("Masked", "replay", cast.teacher, *disguise(market_data(), Random(1)))


def start_on(cast, market, **typed):
    return open_tab(cast.teacher, "new_competition", query=f"market={market.pk}").press("Start the", **typed)


def test_one_started_from_a_market_is_in_the_coordinators_program(cast):
    save_market("Hers", "replay", cast.program.coordinators.get(), market_data())
    open_tab(cast.coordinator, "markets").follow("Start a competition").press("Start the", name="Spring")
    assert Competition.objects.get(name="Spring").program == cast.program


def test_a_copy_keeps_its_program_and_its_conditions(cast):
    cast.join_program(owner=cast.coordinator, min_trades=4, information="Play fair.")
    copy = open_tab(cast.coordinator, "settings", cast.competition).follow("Start a new competition with this set-up")
    copy.press("Start the", name="Spring")
    made = Competition.objects.get(name="Spring")
    assert (made.program, made.min_trades, made.information) == (cast.program, 4, "Play fair.")


def test_an_entered_teacher_never_sees_the_markets_private_name(cast):
    cast.market.owner = cast.coordinator
    cast.market.save()
    cast.join_program(owner=cast.coordinator)
    assert "Round numbers" not in open_tab(cast.teacher, "home").text
    assert "Round numbers" in open_tab(cast.coordinator, "home").text


@pytest.mark.parametrize("first_round", ["kept", "deleted"])
def test_a_new_round_on_a_revealed_disguise_warns_first(cast, masked, first_round):
    assert "Nothing has started" not in start_on(cast, masked, name="First").text
    first = Competition.objects.get(name="First")
    clock.advance(first, first.ends_at)
    if first_round == "deleted":
        deletion.delete_competition(first, cast.teacher)
    warned = start_on(cast, masked, name="Second")
    assert "were shown this market's key" in warned.text
    assert not Competition.objects.filter(name="Second").exists()
    warned.press("Start the", despite_the_key="on")
    assert Competition.objects.filter(name="Second").exists()
    assert "were shown this market's key" in start_on(cast, masked, name="Third").text
