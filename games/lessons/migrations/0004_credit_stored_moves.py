"""Version 0.1.0.dev0 logged only a move's seat. Its moves are credited to those who sit there, where that can be so."""

from collections import defaultdict

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def credit_moves(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("lessons", "Seat").objects.filter(table__size__gt=0)
    for seat in seats.prefetch_related("players").iterator(1000):
        moves = apps.get_model("lessons", "Logged").objects.filter(table=seat.table_id, seat=seat.index)
        players = sorted(seat.players.all(), key=lambda player: player.pk)
        seated = [player.pk for player in players]
        moves.exclude(by="player").update(seated=seated)

        # Someone who never opened the lesson cannot have moved on their own board.
        could_have = [player for player in players if player.seen_at]
        if could_have:
            mover = could_have[0] if len(could_have) == 1 else None
            moves.filter(by="player").update(seated=seated, player=mover)


def give_empty_seats_to_bots(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """An erased student's seat was left to the timer."""
    seats = apps.get_model("lessons", "Seat").objects.filter(table__size__gt=0, table__over=False)
    seats.filter(players=None, label="").update(bot=True)


def number_namesakes(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    players = apps.get_model("lessons", "Player").objects
    by_name = defaultdict(list)
    students = players.filter(user__role="student").order_by("pk")
    for pk, lesson, first, last in students.values_list("pk", "lesson", "user__first", "user__last"):
        by_name[lesson, first.casefold(), last[:1].casefold()].append(pk)

    for namesakes in by_name.values():
        if len(namesakes) > 1:
            for number, pk in enumerate(namesakes, start=1):
                players.filter(pk=pk).update(namesake_number=number)


class Migration(migrations.Migration):
    dependencies = [
        ("lessons", "0003_who_played"),
    ]

    operations = [
        migrations.RunPython(credit_moves, migrations.RunPython.noop),
        migrations.RunPython(give_empty_seats_to_bots, migrations.RunPython.noop),
        migrations.RunPython(number_namesakes, migrations.RunPython.noop),
    ]
