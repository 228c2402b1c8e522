from games.lessons import replay
from tests.support.lessons import console_of, game_at, table_of, take_turn


def test_a_state_is_the_same_from_the_log_alone(lesson, clock):
    clock.wait(80)
    *_, replayed = replay.states(table_of(lesson))
    assert table_of(lesson).moves == 5
    assert replayed.view(0) == game_at(lesson).view(0)
    assert replayed.news == game_at(lesson).news


def test_each_caller_gets_a_game_of_its_own(lesson, clock):
    clock.wait(15)
    for _ in range(2):
        game = game_at(lesson)
        game.play(1, game.default(1))
    assert game_at(lesson).waiting() == [1]
    assert len(game_at(lesson).news) == 1


def test_a_game_that_has_not_changed_is_not_read_again(lesson, clock, django_assert_num_queries):
    clock.wait(15)
    table = table_of(lesson)
    replay.state_of(table)
    with django_assert_num_queries(0):
        assert replay.state_of(table).waiting() == [1]


def test_a_table_read_before_a_move_shows_the_game_as_it_was(cast, lesson):
    earlier = table_of(lesson)
    take_turn(cast.ada, lesson)
    assert replay.state_of(earlier).waiting() == [0]
    assert game_at(lesson).waiting() == [1]


def test_a_table_read_before_an_undo_is_not_mixed_with_the_moves_after_it(cast, lesson, forget_games):
    take_turn(cast.ada, lesson)
    take_turn(cast.ben, lesson)
    earlier = table_of(lesson)
    console_of(lesson).press("Undo")
    forget_games()
    assert replay.state_of(earlier).waiting() == [1]
    assert earlier.moves == 1
