"""Starting a practice game: a new one, or a finished game's history again."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.ids import as_id
from games.engine.about import Options
from games.engine.moves import Illegal
from games.lessons import running
from games.lessons.models import Lesson
from games.pages.access import Request, turn_away, visit_to
from games.pages.choosing import about_game
from games.pages.practice_form import PracticeForm
from games.pages.wording import words
from smg.common.actions import action_of


@action_of("games")
def practice(request: Request, slug: str) -> HttpResponse:
    """If that would discard a game, it asks first. So does a page that was drawn before that game was started."""
    form = PracticeForm(about_game(slug), request.POST)
    if not form.is_valid():
        messages.error(request, _("Choose each option from its list."))
        return redirect("games")

    try:
        lesson = running.practice(request.user, slug, as_id(request.POST.get("discard")), form.options())
    except running.WouldDiscard as unfinished:
        return _ask_to_discard(request, unfinished.lesson, form.options())
    return redirect("own_board", lesson.pk)


@action_of("own_board")
def play_again(request: Request, pk: int, number: int) -> HttpResponse:
    visit = visit_to(request, pk, number)
    if visit is None:
        return turn_away(request)

    try:
        lesson = running.play_again(request.user, visit.table, as_id(request.POST.get("discard")))
    except running.WouldDiscard as unfinished:
        return _ask_to_discard(request, unfinished.lesson, {})
    except Illegal as refusal:
        messages.error(request, words(refusal.reason))
        return redirect("own_board" if visit.player else "console", pk)

    if lesson.last_round:
        message = _("The first game ended early, after turn {number}. This one ends there too.")
        messages.info(request, message.format(number=lesson.last_round))
    return redirect("own_board", lesson.pk)


def _ask_to_discard(request: Request, unfinished: Lesson, chosen: Options) -> HttpResponse:
    """The answer is sent to this same address, with what was chosen."""
    context = {"about": unfinished.about, "unfinished": unfinished, "chosen": chosen}
    return render(request, "lessons/choosing/discard.html", context)
