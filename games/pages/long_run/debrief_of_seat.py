"""One seat's debrief: where its result came from, what its moves cost, and how much was luck."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.lessons import long_run, results
from games.pages.access import Visit
from games.pages.long_run import debrief_figures as figures
from games.pages.long_run import debrief_verdicts as verdicts
from games.pages.long_run.debrief_of_replay import both_times
from games.pages.long_run.debrief_questions import questions_about
from games.pages.long_run.spread import offers_in, source_of
from games.rules.long_run.cents import dollars
from games.rules.long_run.costly import NOT_CHOSEN
from games.rules.long_run.debrief import Debrief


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
        "worth": dollars(result.worth),
        "rivals_score": dollars(debrief.rival.score),
        "was_played": seat in places,
        "players": len(places),
        "offers": offers_in(game),
        "source": source_of(game),
        "split": figures.split_bars(result, debrief),
        "costly": figures.costly_bars(result),
        "lives": figures.lives_bars(result, debrief.rival),
        "behind_the_rival": max(dollars(debrief.rival.score) - dollars(result.score), 0),
        "was_away": any(move.kind in NOT_CHOSEN for move in result.costliest),
        "luck": verdicts.on_luck(result.lives),
        "plan": verdicts.on_plan(result.lives),
        "place": verdicts.on_place(result),
        "has_other_tables": table.lesson.tables.started().count() > 1,
        "questions": questions_about(game, [result]),
        "both_times": both_times(table, seat),
    }
    return render(request, "long_run/debrief/seat.html", context)
