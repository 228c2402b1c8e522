from tests.support.tabs import open_tab


def my_portfolio(cast):
    return open_tab(cast.teacher, "competition", cast.competition).press("My portfolio")


def test_the_teacher_gets_an_unranked_portfolio(cast):
    opened = my_portfolio(cast)
    own = cast.team_of(cast.teacher)
    assert opened.path == f"/teams/{own.pk}/"
    assert (own.ranked, own.cash) == (False, 10_000_000)


def test_it_is_the_same_one_each_time(cast):
    assert my_portfolio(cast).path == my_portfolio(cast).path


def test_it_is_not_listed_among_the_teams(cast):
    assert "Teacher's portfolio" not in my_portfolio(cast).follow("Clock and teams").text
