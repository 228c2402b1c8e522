"""What a seat has filled in and not yet sent. It outlasts a reload, and a game can use it when the time is up."""

from collections.abc import Mapping

from django.db import transaction
from django.db.models import F

from games.engine.game import Game
from games.engine.moves import Argument
from games.lessons import replay, updates
from games.lessons.models import Table


@transaction.atomic
def keep(table: Table, seat: int, step_seen: int, changes: Mapping[str, Argument]) -> None:
    """Only the fields that changed are given, so that teammates who share a seat can each fill in a part."""
    game = replay.shared_state_of(table)
    if game.over or game.step != step_seen or seat not in game.waiting():
        return

    if table.seats.get(index=seat).players.count() > 1:
        _show_teammates(table, seat)
    row = table.seats.select_for_update(no_key=True).get(index=seat)
    typed = {**row.draft_for(game), **changes}
    row.draft = {name: value for name, value in typed.items() if _could_be_played(game, seat, name, value)}
    row.draft_step = game.step
    row.save(update_fields=["draft", "draft_step"])


def _show_teammates(table: Table, seat: int) -> None:
    """Whoever hands the answer in must have all of it on their own page."""
    Table.objects.filter(pk=table.pk).update(version=F("version") + 1)
    if table.lesson.about.whole_class:
        updates.announce(updates.seat_channel(table.pk, seat))
    else:
        updates.announce(updates.table_channel(table.pk))


def _could_be_played(game: Game, seat: int, name: str, value: Argument) -> bool:
    """Any number, or one of the game's own words. So nothing that a student wrote is ever stored."""
    for choice in game.legal(seat):
        if name in choice.values:
            allowed = choice.values[name]
            if isinstance(value, int) or (not isinstance(allowed, range) and value in allowed):
                return True
    return False
