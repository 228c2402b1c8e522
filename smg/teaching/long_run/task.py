"""What the screen that asks a student to play Long Run tells them, and where it sends them."""

from django.utils.translation import gettext as _

from smg.teaching.lessons.task_progress import GameLink, Progress
from smg.teaching.long_run.bridge import FinishedGame, games
from smg.teaching.long_run.own_game import FEWEST_YEARS, StudentsGames, was_really_played
from smg.teaching.models import Work
from smg.teaching.questions.books.figures import sentences


def play_long_run(work: Work) -> Progress:
    theirs = StudentsGames(work)
    class_game = theirs.open_class_game
    join = GameLink(_("Join your class's game"), class_game.board, class_game.id) if class_game else None

    own = theirs.own
    if own:
        debrief = GameLink(_("See your debrief"), own.debrief, own.game) if own.debrief else None
        message = sentences(_why_it_does_not_count(theirs.finished[0]), _what_they_played(own, theirs.finished[0]))
        return Progress(message, is_done=True, game=join or debrief)

    if join:
        message = _("Your class has a game open. Play on your own only if you cannot play with them.")
    elif theirs.unfinished_own_game:
        message = _("You have started a game of your own. Play it to the end.")
    elif theirs.finished:
        message = sentences(_why_it_does_not_count(theirs.finished[0]), _("Play a whole game on your own."))
    else:
        message = _("If your class is about to play, wait for your teacher. If you missed it, play on your own.")

    if theirs.unfinished_own_game:
        return Progress(message, game=join, play_alone=_("Go on with your own game"))
    if games().unfinished_alone(work.student):
        message = sentences(message, _("A new game of your own will replace the one that you have not finished."))
    return Progress(message, game=join, play_alone=_("Play on your own"))


def _what_they_played(game: FinishedGame, latest: FinishedGame) -> str:
    if game.is_alone:
        played = _("You played {years} years on your own. The quiz asks about that game.")
    elif game == latest:
        played = _("You played {years} years with your class. The quiz asks about that game.")
    else:
        played = _("You played {years} years with your class in an earlier game. The quiz asks about that one.")
    return played.format(years=game.years)


def _why_it_does_not_count(game: FinishedGame) -> str:
    """Empty if it does."""
    if game.years < FEWEST_YEARS:
        too_soon = _("Your last game was stopped too soon to count. It needs {years} years or more.")
        return too_soon.format(years=FEWEST_YEARS)
    return "" if was_really_played(game) else _("You missed most or all of your class's game.")
