"""One seat's debrief: where its result came from, what its moves cost, and how much was luck."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.lessons import long_run, practicing, results
from games.pages.access import Visit
from games.pages.long_run import debrief_figures as figures
from games.pages.long_run.spread import offers_in, source_of
from games.rules.long_run.cents import dollars
from games.rules.long_run.debrief import Debrief, SeatResult

# A life is called lucky if it beat two in three of the others, and unlucky if it beat fewer than one in three.
LUCKY = 2 / 3
UNLUCKY = 1 / 3
STEADY = 0.15  # Luck hardly matters if most lives end within this share of the middle one.


def seat_debrief(request: HttpRequest, visit: Visit, debrief: Debrief, seat: int) -> HttpResponse:
    table = visit.table
    game = long_run.game_at(table)
    result = debrief.seats[seat]
    places = results.places_at(table, game)
    context = {
        "lesson": table.lesson,
        "about": table.lesson.about,
        "table": table,
        "is_facilitator": visit.is_facilitator,
        "seat": table.seats.with_names().get(index=seat),
        "debrief": debrief,
        "result": result,
        "score": dollars(result.score),
        "rivals_score": dollars(debrief.rival.score),
        "was_played": seat in places,
        "players": len(places),
        "offers": offers_in(game),
        "source": source_of(game),
        "split": figures.split_bars(result),
        "costly": figures.costly_bars(result),
        "lives": figures.lives_bars(result, debrief.rival),
        "luck": _luck(result, debrief),
    }
    first_time = practicing.first_time(table.lesson)
    if first_time:
        (first_score,) = first_time.game.merit(first_time.seat)
        context["both_times"] = figures.first_time_bars(first_score, result.score)
    return render(request, "long_run/debrief/seat.html", context)


def _luck(result: SeatResult, debrief: Debrief) -> str:
    worse = result.lives.worse_lives
    if result.lives.best_tenth - result.lives.worst_tenth < abs(result.lives.middle) * STEADY:
        return _("Luck hardly mattered. Your choices end about the same in nearly every life.")
    if worse > LUCKY * debrief.lives:
        sentence = _("You were lucky. This life beat {worse:,} of the other {lives:,}.")
    elif worse < UNLUCKY * debrief.lives:
        sentence = _("You were unlucky. This life beat only {worse:,} of the other {lives:,}.")
    else:
        sentence = _("Your luck was about usual. This life beat {worse:,} of the other {lives:,}.")
    return sentence.format(worse=worse, lives=debrief.lives)
