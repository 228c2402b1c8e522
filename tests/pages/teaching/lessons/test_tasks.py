import pytest

from smg.coursework.models import Watch
from smg.rules.money import money_text
from smg.teaching.models import Sandbox, Unit
from smg.teaching.portfolios import reports
from smg.teaching.sandbox import playing
from tests.support.events import DAY, call_up, start_practice
from tests.support.learner import buttons_on, finish_screen, start
from tests.support.tabs import open_tab


def use_the_new_competition(cast):
    Unit.objects.update(competition=cast.competition)


def test_a_task_is_not_done_until_the_books_show_it(cast, lesson_with):
    tab = start(cast.go("10-05 10:00").ada, lesson_with("buy_stock"))
    tab = tab.press("I did it")
    assert "Your team has not ordered a stock yet." in tab.text
    assert "Go to the exit quiz" not in buttons_on(tab)


def test_a_teammates_order_counts_and_a_rivals_does_not(cast, lesson_with):
    tab = start(cast.go("10-05 10:00").ada, lesson_with("buy_stock"))
    cast.order("buy", 10, "RISE", by=cast.cleo)
    assert "not ordered a stock yet" in tab.reload().text
    cast.order("buy", 10, "CALM", by=cast.ben)
    assert "Your team bought CALM." in tab.press("I did it").text


def test_an_order_that_waits_for_the_open_counts(cast, lesson_with):
    cast.go("10-05 20:00").order("buy", 10, "CALM")
    assert "waiting for its price" in start(cast.ada, lesson_with("buy_stock")).text


def test_a_standing_order_counts_only_once_it_fills(cast, lesson_with):
    cast.start(standing_orders=True)
    lesson = lesson_with("buy_stock")
    use_the_new_competition(cast)
    cast.go("10-05 10:00").order("buy", 10, "RISE", stop="105")
    tab = start(cast.ada, lesson).press("I did it")
    assert "order for RISE waits for a price that may not come" in tab.text
    assert "Go to the exit quiz" not in buttons_on(tab)
    cast.go("10-05 16:00")
    assert "Your team bought RISE." in tab.reload().text


@pytest.mark.parametrize(("side", "symbol"), [("buy", "CHEAP"), ("short", "CALM"), ("buy", "FUND")])
def test_a_refusal_a_short_and_a_fund_are_not_buying_a_stock(cast, lesson_with, side, symbol):
    cast.go("10-05 10:00").order(side, 10, symbol)
    assert "not ordered a stock yet" in start(cast.ada, lesson_with("buy_stock")).text


def test_buying_a_fund(cast, lesson_with):
    cast.go("10-05 10:00").order("buy", 10, "FUND")
    assert "Your team has ordered FUND." in start(cast.ada, lesson_with("buy_fund")).text


def test_a_team_that_would_rather_not_trade_takes_the_example(cast, lesson_with):
    tab = start(cast.ada, lesson_with("buy_stock", "write")).press("Use a worked example")
    assert "This is a worked example. It is not about your team. The Newts buy a stock." in tab.text
    assert "Why that one?" in finish_screen(tab, cast.ada).text


def test_with_no_competition_it_uses_the_example_and_says_why(cast, lesson_with):
    Unit.objects.update(competition=None)
    assert "not on a team in a competition, so this is a worked example" in start(cast.ada, lesson_with("watch")).text


def test_after_the_end_it_uses_the_example(cast, lesson_with):
    assert "cannot trade now" in start(cast.go("11-30 16:00").ada, lesson_with("buy_stock")).text


def test_watching_is_each_students_own(cast, lesson_with):
    lesson = lesson_with("watch")
    Watch.objects.create(user=cast.ben, competition=cast.competition, security=cast.market.securities.first())
    assert "Your watchlist is empty." in start(cast.ada, lesson).text
    assert "You have a company on your watchlist." in start(cast.ben, lesson).text


def test_with_bonds_off_a_bond_is_bought_in_the_sandbox(cast, lesson_with):
    lesson = lesson_with("buy_bond")
    tab = start(cast.ada, lesson)
    assert tab.follow("Play the small market").path.endswith(f"/{playing.BOND}/")
    Sandbox.objects.create(work=lesson.works.get(), scenario=playing.BOND, finished=True)
    assert "You played your small market to its end." in tab.reload().text


def test_with_bonds_on_it_is_bought_in_the_competition(cast, lesson_with):
    cast.start(bonds=True)
    use_the_new_competition(cast)
    tab = start(cast.go("10-05 10:00").ada, lesson_with("buy_bond"))
    assert tab.follow("Open the bonds").path.endswith("/bonds/")
    cast.order("buy", 1000, "TBOND")
    assert "Your team has ordered TBOND." in tab.reload().text


def test_a_crash_that_is_called_up_shows_only_once_it_has_come(cast, lesson_with):
    start_practice(cast).order("buy", 500, "ALLOF")
    use_the_new_competition(cast)
    tab = start(cast.ada, lesson_with("crash"))
    call_up(cast)
    assert tab.reload().text == tab.text

    cast.go("10-06 16:00")
    after = money_text(cast.otters.statements.get(day=DAY).equity)
    assert f"crashed on Tuesday, October 6. That day, your team went from $100,000.00 to {after}." in tab.reload().text


def test_on_a_replay_the_crash_is_in_the_sandbox(cast, lesson_with):
    tab = start(cast.ada, lesson_with("crash"))
    assert "teacher" not in tab.text
    assert tab.follow("Play the small market").path.endswith(f"/{playing.CRASH}/")


def test_the_report_needs_both_parts(cast, lesson_with):
    reports.save(cast.ada, cast.competition, thesis="Hats.")
    tab = start(cast.ada, lesson_with("write_report"))
    assert "not finished yet" in tab.text
    reports.save(cast.ada, cast.competition, would_change="Fewer hats.")
    assert "Your report is written." in tab.reload().text


def test_a_team_that_bought_a_fund_is_told_that_it_is_not_a_stock(cast, lesson_with):
    cast.go("10-05 10:00").order("buy", 10, "FUND")
    assert "FUND is a fund, which is not one company's stock." in start(cast.ada, lesson_with("buy_stock")).text


def test_the_crash_waits_for_its_days_close(cast, lesson_with):
    start_practice(cast).order("buy", 500, "ALLOF")
    use_the_new_competition(cast)
    lesson = lesson_with("crash")
    tab = start(cast.ada, lesson)
    call_up(cast)

    progress = open_tab(cast.teacher, "lesson_writing", lesson).press("Next open")
    tab = tab.press("I did it")
    assert "Wait for your teacher to move the clock to the close." in tab.text
    assert "Go to the exit quiz" not in buttons_on(tab)

    progress.press("Next close")
    assert "That day, your team went from" in tab.press("I did it").text
