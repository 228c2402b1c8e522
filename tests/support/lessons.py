"""A lesson whose seating and dice are the same every time, and the pages that people have open at it."""

import csv

from games.lessons import replay, running
from games.lessons.locking import locked_table
from games.lessons.models import Seat, Table
from tests.support.reading import words
from tests.support.tabs import open_tab

BY_HTMX = {"HX-Request": "true"}


def seated_lesson(cast, game="commodity-ring", **options):
    """Ada, Ben and Cleo at table 1, in that order, with its fourth seat empty."""
    lesson = running.create(cast.teacher, game, options, cast.classroom)
    lesson.tables.update(seed="the same dice each time")
    for index, student in enumerate([cast.ada, cast.ben, cast.cleo]):
        lesson.players.filter(user=student).update(seat=seat_at(lesson, index))
    return lesson


def started_lesson(cast, game="commodity-ring", **options):
    lesson = seated_lesson(cast, game, **options)
    running.start(lesson)
    return lesson


def table_of(lesson, number=1):
    return Table.objects.get(lesson=lesson, number=number)


def seat_at(lesson, index, table=1):
    return Seat.objects.get(table__lesson=lesson, table__number=table, index=index)


def seat_names(lesson, table=1):
    return [seat.name for seat in table_of(lesson, table).seats.all()]


def game_at(lesson, table=1):
    return replay.state_of(table_of(lesson, table))


def moves_at(lesson, table=1):
    """Each logged move's seat, and who made it."""
    return list(table_of(lesson, table).log.values_list("seat", "by"))


def console_of(lesson):
    return open_tab(lesson.facilitator, "console", lesson)


def board_of(student, lesson):
    return open_tab(student, "own_board", lesson)


def take_turn(student, lesson):
    """In Commodity Ring: move one stack, and keep the crop ahead."""
    return board_of(student, lesson).press("Keep")


def play_defaults(table):
    """Finish the current decision with the timer's move for everyone."""
    with locked_table(table.pk) as locked:
        step = locked.game.step
        while not locked.game.over and locked.game.step == step:
            locked.play_default(locked.game.waiting()[0])


def reseat(lesson, who, seat):
    """Move a student, or a guest with that nickname, on the console."""
    player = lesson.players.get(nickname=who) if isinstance(who, str) else who.plays.get(lesson=lesson)
    return console_of(lesson).press("Move", player=player.pk, seat=seat.pk if seat else "none")


def exported(lesson, *columns):
    """Those columns of each row of the results."""
    text = open_tab(lesson.facilitator, "class_debrief", lesson, query="export=csv").response.text
    rows = csv.DictReader(text.removeprefix("\ufeff").splitlines())
    return [tuple(row[column] for column in columns) for row in rows]


def join(lesson, nickname):
    """Returns the guest's tab."""
    return open_tab(None, "join").press("Join", code=lesson.code, nickname=nickname)


def text_of(tab, selector):
    return [words(element) for element in tab.page.select(selector)]


def buttons_of(tab, within="main"):
    return [label for label in text_of(tab, f"{within} button") if label]


def live_buttons_of(tab, within="#live"):
    return text_of(tab, f"{within} button:not([disabled])")


def refusals_on(tab):
    return text_of(tab, "main .notice.error:not(#refusal), main .problem")


def fetch_changes(tab):
    """Ask as the page's script does when it hears of a change."""
    version = tab.page.select_one("#live")["data-version"]
    address = tab.page.select_one("#refresher")["data-address"]
    joint = "&" if "?" in address else "?"
    return tab.client.get(f"{address}{joint}version={version}", headers=BY_HTMX)


def send_by_script(form):
    return form.client.post(form.address, form.values, headers=BY_HTMX)
