"""The locks that keep a program still while its people move. Take the program's first, and then its competitions'."""

from accounts.models import Program
from smg.trading.catch_up import lock_competition


def lock_program(program: Program) -> None:
    """Nobody else joins it, or changes its places, meanwhile."""
    Program.objects.select_for_update(no_key=True).get(pk=program.pk)


def lock_competitions(program: Program) -> None:
    """No team is made in any of them meanwhile, and none is published."""
    for pk in list(program.competitions.order_by("pk").values_list("pk", flat=True)):
        lock_competition(pk)
