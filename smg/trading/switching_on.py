"""Switching bonds or standing orders on in mid-term. No other rule can change after the first order.

Each is for every team and for good, and asking again does nothing. An order that was refused before stays refused.
"""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.rules.facts import Fact
from smg.rules.schedule import day_of
from smg.rules.securities import BONDS
from smg.rules.settings import Rules
from smg.trading.catch_up import lock_teams
from smg.trading.competitions import offer_example_bonds
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition
from smg.wording import announcements
from smg.wording import log as lines


def obstacle_to_bonds(competition: Competition) -> str:
    """Why bonds cannot be switched on, or nothing if they can. The live market always has example bonds to offer."""
    if competition.has_ended:
        return _("The competition has ended, so bonds cannot be switched on.")
    unmatured = competition.view().securities().filter(kind__in=BONDS, maturity__gt=day_of(competition.clock))
    if not competition.market.live and not unmatured.exists():
        return _("This market has no bonds, so there are none to switch on.")
    return ""


def obstacle_to_standing_orders(competition: Competition) -> str:
    """Why standing orders cannot be switched on, or nothing if they can."""
    if competition.has_ended:
        return _("The competition has ended, so standing orders cannot be switched on.")
    return ""


@transaction.atomic
def allow_bonds(competition: Competition, by: User) -> None:
    competition = lock_to_intervene(competition)
    if competition.rules.bonds:
        return
    if in_the_way := obstacle_to_bonds(competition):
        raise Conflict(in_the_way)

    rules = replace(competition.rules, bonds=True)
    _change_for_every_team(competition, by, rules, lines.ALLOWED_BONDS(), announcements.BONDS_ALLOWED())
    offer_example_bonds(competition, rules)


@transaction.atomic
def allow_standing_orders(competition: Competition, by: User) -> None:
    competition = lock_to_intervene(competition)
    if competition.rules.standing_orders:
        return
    if in_the_way := obstacle_to_standing_orders(competition):
        raise Conflict(in_the_way)

    rules = replace(competition.rules, standing_orders=True)
    announcement = announcements.STANDING_ORDERS_ALLOWED()
    _change_for_every_team(competition, by, rules, lines.ALLOWED_STANDING_ORDERS(), announcement)


def _change_for_every_team(
    competition: Competition, by: User, rules: Rules, log_line: Fact, announcement: Fact
) -> None:
    lock_teams(competition.teams.all())
    Competition.objects.filter(pk=competition.pk).update(settings=rules.to_json())
    log(competition, by, log_line)
    competition.announcements.create(fact=announcement)
