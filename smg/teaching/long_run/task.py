"""What the screen that asks a student to play Long Run tells them, and where it sends them."""

from django.utils.translation import gettext as _

from accounts.models import User
from smg.teaching.lessons.places import Link
from smg.teaching.lessons.task_progress import Progress
from smg.teaching.long_run.bridge import FinishedGame, games
from smg.teaching.long_run.own_game import FEWEST_YEARS, StudentsGames


def play_long_run(student: User) -> Progress:
    theirs = StudentsGames(student)
    class_game = theirs.open_class_game
    join = Link(_("Join your class's game"), class_game.board, comes_back=True) if class_game else None

    if theirs.own:
        debrief = Link(_("See your debrief"), theirs.own.debrief, comes_back=True) if theirs.own.debrief else None
        return Progress(_what_they_played(theirs.own), is_done=True, link=join or debrief)

    has_begun_alone = bool(games().unfinished_alone(student))
    play_alone = _("Go on with your own game") if has_begun_alone else _("Play on your own")
    if join:
        message = _("Your class has a game open. Play on your own only if you cannot play with them.")
    elif has_begun_alone:
        message = _("You have started a game of your own. Play it to the end.")
    elif theirs.finished:
        message = _why_it_does_not_count(theirs.finished[0])
    else:
        message = _("If your class is about to play, wait for your teacher. If you missed it, play on your own.")
    return Progress(message, link=join, play_alone=play_alone)


def _what_they_played(game: FinishedGame) -> str:
    if game.class_game:
        return _("You played {years} years with your class. The quiz asks about that game.").format(years=game.years)
    return _("You played {years} years on your own. The quiz asks about that game.").format(years=game.years)


def _why_it_does_not_count(game: FinishedGame) -> str:
    if game.years < FEWEST_YEARS:
        return _("Your game was stopped too soon to learn from. Play a whole one on your own.")
    return _("You missed most or all of your class's game. Play one on your own.")
