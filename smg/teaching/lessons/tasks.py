"""Checking, from the books, whether a student has done what a screen asks.

One order by anyone on the team counts for them all, so that a lesson never makes a team trade more than it means to.
"""

from collections.abc import Collection
from datetime import date

from django.urls import reverse
from django.utils import dateformat
from django.utils.translation import gettext as _

from smg.rules.money import money_text
from smg.rules.orders import Side, Status
from smg.rules.securities import BONDS, Kind
from smg.teaching.curriculum.format import Place, Task
from smg.teaching.lessons.places import Link, link_to
from smg.teaching.lessons.task_progress import Progress
from smg.teaching.long_run.task import play_long_run
from smg.teaching.models import Work
from smg.teaching.portfolios import reports
from smg.teaching.sandbox import playing
from smg.trading import events
from smg.trading.models import Order, Team

FUNDS = (Kind.ETF, Kind.FUND)
SANDBOXES = {Task.BUY_BOND: playing.BOND, Task.CRASH: playing.CRASH}


def check(task: Task, work: Work, team: Team | None) -> Progress:
    match task:
        case Task.BUY_BOND:
            return _buy_a_bond(work, team)
        case Task.CRASH:
            return _live_through_a_crash(work, team)
        case Task.LONG_RUN:
            return play_long_run(work)
        case _ if team is None:
            return Progress(_("You are not on a team in a competition, so this is a worked example."))
        case Task.BUY_STOCK:
            return _buy_a_stock(team)
        case Task.BUY_FUND:
            return _buy(team, FUNDS, _("Your team has not ordered a fund yet."))
        case Task.WATCH:
            return _watch(work, team)
        case Task.WRITE_REPORT:
            return _write_the_report(work, team)


def _last_order(team: Team, kinds: Collection[Kind]) -> Order | None:
    """A standing order counts only once it has filled, since its price may never come."""
    bought_or_about_to = team.orders.filter(status=Status.FILLED) | team.orders.pending().ordinary()
    return bought_or_about_to.filter(side=Side.BUY, security__kind__in=kinds).order_by("pk").last()


def _buy_a_stock(team: Team) -> Progress:
    progress = _buy(team, [Kind.STOCK], _("Your team has not ordered a stock yet."))
    fund = _last_order(team, FUNDS) if progress.link else None
    if fund is None:
        return progress
    not_yet = _("Your team has not ordered a stock yet. {symbol} is a fund, which is not one company's stock.")
    return progress._replace(message=not_yet.format(symbol=fund.symbol))


def _buy(team: Team, kinds: Collection[Kind], not_yet: str) -> Progress:
    order = _last_order(team, kinds)
    if order and order.status == Status.FILLED:
        return Progress(_("Your team bought {symbol}.").format(symbol=order.symbol), is_done=True)
    if order:
        waiting = _("Your team has ordered {symbol}. The order is waiting for its price.")
        return Progress(waiting.format(symbol=order.symbol), is_done=True)

    competition = team.competition
    if competition.has_ended or team.why_it_cannot_trade:
        return Progress(_("Your team cannot trade now, so this is a worked example."))
    # The live market adds a security when someone first searches for it.
    if not competition.market.live and not team.view().securities().filter(kind__in=kinds).exists():
        return Progress(_("Your market has none of these to buy, so this is a worked example."))
    if standing := team.orders.pending().standing().filter(side=Side.BUY, security__kind__in=kinds).last():
        may_never_fill = _("Your team's order for {symbol} waits for a price that may not come. It counts if it fills.")
        not_yet = may_never_fill.format(symbol=standing.symbol)
    return Progress(not_yet, link=link_to(Place.MARKET, team))


def _buy_a_bond(work: Work, team: Team | None) -> Progress:
    if team and team.competition.rules.bonds:
        bought = _buy(team, BONDS, _("Your team has not ordered a bond yet."))
        if bought.is_done:
            return bought
        if bought.link and not playing.is_finished(work, playing.BOND):
            return bought._replace(link=Link(_("Open the bonds"), reverse("bonds", args=[team.competition_id])))
    return _in_the_sandbox(work, playing.BOND, _("Try this in a small market of your own, with pretend money."))


def _live_through_a_crash(work: Work, team: Team | None) -> Progress:
    """Until it comes, the words must not give it away."""
    crashes = list(events.happened(team.competition, "crash")) if team else []
    if team and crashes:
        return _once_it_has_closed(team, crashes[0].day)

    if team and not events.why_not_offered(team.competition):
        not_yet = _(
            "If your teacher is about to move the clock, wait for that. If not, play a small market of your own."
        )
    else:
        not_yet = _("Try this in a small market of your own, with pretend money.")
    return _in_the_sandbox(work, playing.CRASH, not_yet)


def _once_it_has_closed(team: Team, day: date) -> Progress:
    """The next screens measure the fall from one close to another."""
    competition = team.competition
    if any(session.day == day for session in competition.schedule.closed_by(competition.now)):
        return Progress(_what_the_crash_did(team, day), is_done=True)
    not_yet = _(
        "Prices fell at the open, but the day is not over. Wait for your teacher to move the clock to the close."
    )
    return Progress(not_yet, link=link_to(Place.SUMMARY, team))


def _what_the_crash_did(team: Team, day: date) -> str:
    before = team.statements.filter(day__lt=day).order_by("day").last()
    after = team.statements.filter(day=day).first()
    when = dateformat.format(day, "l, F j")
    if after is None:
        return _("The market crashed on {day}. Your summary shows what that did to your team.").format(day=when)
    return _("The market crashed on {day}. That day, your team went from {before} to {after}.").format(
        day=when,
        before=money_text(before.equity if before else team.competition.starting_cash),
        after=money_text(after.equity),
    )


def _in_the_sandbox(work: Work, scenario: str, not_yet: str) -> Progress:
    if playing.is_finished(work, scenario):
        return Progress(_("You played your small market to its end."), is_done=True)
    address = reverse("sandbox", args=[work.assignment_id, scenario])
    return Progress(not_yet, link=Link(_("Play the small market"), address, comes_back=True))


def _watch(work: Work, team: Team) -> Progress:
    if work.student.watches.filter(competition=team.competition_id).exists():
        return Progress(_("You have a company on your watchlist."), is_done=True)
    not_yet = _("Your watchlist is empty. Open a company's page, and press Watch.")
    return Progress(not_yet, link=link_to(Place.MARKET, team))


def _write_the_report(work: Work, team: Team) -> Progress:
    if reports.is_written(work.student, team.competition):
        return Progress(_("Your report is written."), is_done=True)
    link = Link(_("Open your report"), reverse("final_report", args=[team.competition_id]))
    return Progress(_("Your report is not finished yet."), link=link)
