"""Version 0.1.0.dev0 applied a bell's actions one after another, splits before spin-offs and mergers.

Where that can matter and a competition has played the bell, it gets its own copies of those actions, each with its
turn. So a restatement posts the same entries again, while later days and other competitions follow today's rule.
"""

from collections import defaultdict
from datetime import date, datetime
from itertools import combinations
from typing import Any

from django.db import migrations
from django.db.models import Max, Q

from smg.market import calendar

# Dividends came first, which they still do with no turn. Renames post nothing.
ORDER_AS_PLAYED = ["split", "spinoff", "exchange", "cash_out"]
OPEN = 1


def depend_on_order(one: Any, another: Any) -> bool:
    if "dividend" not in (one.kind, another.kind):
        return True
    return bool(one.security_id == another.security_id and one.late_from != another.late_from)


def tangled(actions: list[Any]) -> list[Any]:
    """Those of one bell's actions that need a turn, in the order that they were played."""
    touching = defaultdict(list)
    for action in actions:
        touching[action.security_id].append(action)
        if action.other_id:
            touching[action.other_id].append(action)
    found: set[Any] = set()
    for sharing in touching.values():
        for pair in combinations(sharing, 2):
            if depend_on_order(*pair):
                found.update(action for action in pair if action.kind in ORDER_AS_PLAYED)
    return sorted(found, key=lambda action: (ORDER_AS_PLAYED.index(action.kind), action.security_id, action.pk))


def has_rung(day: date, phase: int, instant: datetime) -> bool:
    session = calendar.session_on(day)
    return session is not None and (session.opens_at if phase == OPEN else session.closes_at) <= instant


def actions_by_bell(apps: Any, competition: Any) -> dict[tuple[date, int], list[Any]]:
    """Those that hold in the competition, as `MarketView` chose them."""
    scope = competition.pk
    overruled = apps.get_model("market", "Settlement").objects.filter(scope=scope).values("review")
    site_wide = Q(settlement__scope=None) & ~Q(settlement__review__in=overruled)
    rows = (
        apps.get_model("market", "CorporateAction")
        .objects.filter(security__market=competition.market_id, day__range=(competition.starts_on, competition.ends_on))
        .filter(Q(scope=None) | Q(scope=scope))
        .filter(Q(settlement=None) | Q(settlement__scope=scope) | site_wide)
        .exclude(exemptions__scope=scope)
        .exclude(kind="rename")
    )
    days = rows.filter(kind__in=ORDER_AS_PLAYED).values("day")
    entered = set(rows.filter(scope=scope).values_list("security", "kind", "day"))
    found = defaultdict(list)
    for row in rows.filter(day__in=days):
        if row.scope or (row.security_id, row.kind, row.late_from or row.day) not in entered:
            found[row.day, row.phase].append(row)
    return found


def give_turns(apps: Any, schema_editor: Any) -> None:
    competitions = apps.get_model("trading", "Competition").objects.annotate(reached=Max("teams__done_through"))
    for competition in competitions.exclude(reached=None):
        for (day, phase), actions in actions_by_bell(apps, competition).items():
            in_order = tangled(actions)
            if not in_order or not has_rung(day, phase, competition.reached):
                continue
            for turn, action in enumerate(in_order, start=1):
                if action.scope is None:
                    action.exemptions.create(scope=competition.pk)
                    action.pk = None
                    action.scope = competition.pk
                action.turn = turn
                action.save()


class Migration(migrations.Migration):
    dependencies = [("trading", "0007_one_outcome"), ("market", "0004_action_turns")]

    operations = [migrations.RunPython(give_turns, migrations.RunPython.noop)]
