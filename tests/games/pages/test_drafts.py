import json

import pytest
from django.urls import reverse

from games.lessons import running
from tests.support.lessons import board_of, fetch_changes, game_at, play_defaults, seat_at, started_lesson, table_of
from tests.support.tabs import open_tab


@pytest.fixture
def holding(cast, clock):
    """Everyone is choosing how to invest."""
    lesson = started_lesson(cast, "holding")
    while "allocate" not in [choice.name for choice in game_at(lesson).legal(0)]:
        play_defaults(table_of(lesson))
    return lesson


def investments(lesson):
    [allocating] = [choice for choice in game_at(lesson).legal(0) if choice.name == "allocate"]
    return list(allocating.values)


def type_on(board, typed):
    """As the page's script sends it."""
    table = board.page.select_one(".table-top")
    values = {
        "csrfmiddlewaretoken": board.value_of("csrfmiddlewaretoken"),
        "viewer": table["data-viewer"],
        "step": table["data-step"],
        **{f"typed-{name}": text for name, text in typed.items()},
    }
    reply = board.client.post(board.page.select_one("#moves")["data-draft-address"], values)
    assert reply.status_code == 204


def draft_on(board):
    return json.loads(board.reload().page.select_one("#moves")["data-draft"])


def test_a_draft_outlasts_a_reload_and_is_one_seats(cast, holding):
    first, second, *_ = investments(holding)
    board = board_of(cast.ada, holding)
    type_on(board, {first: "$12k"})
    type_on(board, {second: "3"})
    assert draft_on(board) == {first: 12, second: 3}
    assert draft_on(board_of(cast.ben, holding)) == {}


def test_it_redraws_nobodys_board(cast, holding):
    version = table_of(holding).version
    type_on(board_of(cast.ada, holding), {investments(holding)[0]: "1"})
    assert table_of(holding).version == version


def test_but_a_teammates_board_is_redrawn_with_it(cast, holding):
    holding.players.filter(user=cast.ben).update(seat=seat_at(holding, 0))
    bens = board_of(cast.ben, holding)
    type_on(board_of(cast.ada, holding), {investments(holding)[0]: "41"})
    assert "41}" in fetch_changes(bens).text


@pytest.mark.parametrize("retyped", ["", "Ben is cheating"])
def test_a_box_that_is_emptied_or_holds_words_is_not_kept(cast, holding, retyped):
    name = investments(holding)[0]
    board = board_of(cast.ada, holding)
    type_on(board, {name: "5"})
    type_on(board, {name: retyped, "anything": "7"})
    assert seat_at(holding, 0).draft == {}


def test_a_draft_is_for_one_decision(cast, holding):
    name = investments(holding)[0]
    board = board_of(cast.ada, holding)
    type_on(board, {name: "5"})
    play_defaults(table_of(holding))
    type_on(board, {name: "6"})
    assert draft_on(board) == {}


def test_one_from_the_page_of_a_student_who_has_been_moved_is_ignored(cast, holding):
    board = board_of(cast.ada, holding)
    holding.players.filter(user=cast.ada).update(seat=seat_at(holding, 1))
    type_on(board, {investments(holding)[0]: "5"})
    assert [seat_at(holding, index).draft for index in (0, 1)] == [{}, {}]


def test_on_a_shared_screen_it_is_the_seat_that_has_the_screen(cast, holding):
    name = investments(holding)[0]
    screen = open_tab(cast.teacher, "shared_screen", holding, 1).press("I am Ada")
    type_on(screen, {name: "5"})
    for_ben = screen.press("B Pass to Ben").press("I am Ben")
    type_on(screen, {name: "6"})
    assert draft_on(for_ben) == {}
    assert draft_on(for_ben.press("A Pass to Ada").press("I am Ada")) == {name: 5}


def test_a_student_with_no_seat_has_no_draft_to_keep(cast, ready):
    running.start(ready)
    ready.players.update(seat=None)
    lobby = board_of(cast.ada, ready)
    token = {"csrfmiddlewaretoken": lobby.value_of("csrfmiddlewaretoken")}
    assert lobby.client.post(reverse("keep_own_draft", args=[ready.pk]), token).status_code == 204
