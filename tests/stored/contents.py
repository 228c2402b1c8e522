"""Filling a site, and reading it back as its users would. Both run inside the site's own Django."""

import json

from django.apps import apps
from django.conf import settings

from accounts.models import User
from accounts.signin import check_sign_in
from games.lessons import replay, running
from games.lessons.locking import locked_table
from games.lessons.models import Lesson, Table
from games.rules import all_games
from smg.coursework import journals
from smg.site.backup.backups import LEFT_OUT
from smg.trading import clock
from smg.trading.models import Competition
from tests.support.cast import Cast, api_of, browser_of
from tests.support.lessons import play_defaults
from tests.support.subjects import subjects_of

PASSWORD = "madeup42"
CALLS = {
    "competitions": ("", "rankings/", "log/", "announcements/", "corrections/actions/", "suspensions/"),
    "teams": ("portfolio/", "orders/", "transactions/"),
}


def fill():
    """A competition twelve days in, with a loan, a short, a correction and waiting orders, and each game paused."""
    subjects_of(cast := Cast())
    Lesson.objects.all().delete()
    cast.order("buy", 1000, "FUND", by=cast.cleo, note="Zoë’s idea")
    cast.go("10-13 20:00").order("sell", 500, "FUND", by=cast.cleo)
    journals.hand_in(cast.ben, cast.competition, 2, "We borrowed too much.")
    for user in (cast.teacher, cast.ada):
        user.set_password(PASSWORD)
        user.save()
    for game in all_games():
        running.start(lesson := running.create(cast.teacher, game, {}, cast.classroom))
        for _ in range(6):
            with locked_table(lesson.tables.get().pk) as locked:
                locked.bots = set(range(locked.table.size))
                locked.move_bots()
        running.pause(lesson)


def _competition(client):
    competition = Competition.objects.get()
    subjects = [("competitions", competition.pk), *(("teams", team.pk) for team in competition.teams.all())]
    paths = [f"/api/v1/{kind}/{pk}/{call}" for kind, pk in subjects for call in CALLS[kind]]
    return {path: client.get(path).json() for path in paths}


def _boards():
    games = {table.lesson.game: replay.state_of(table) for table in Table.objects.all()}
    return {
        name: [
            game.step,
            game.round,
            game.waiting(),
            [str(line) for line in game.news],
            [game.wealth(seat) for seat in game.seats],
        ]
        for name, game in games.items()
    }


def read():
    """Prints what is there, and what comes of playing on."""
    settings.ALLOWED_HOSTS.append("testserver")
    kept = [model for model in apps.get_models() if model._meta.app_label not in LEFT_OUT]
    found = {"rows": {model._meta.label: model._base_manager.count() for model in kept}}
    teacher, ada = (check_sign_in(User.objects.get(first=name).username, PASSWORD) for name in ("Ms. Example", "Ada"))
    found |= {"competition": _competition(api_of(teacher)), "boards": _boards()}
    found["journals"] = list(Competition.objects.get().journals.values_list("student__first", "week", "text"))
    for lesson in Lesson.objects.all():
        assert "Paused" in (page := browser_of(ada).get(f"/lessons/{lesson.pk}/play/")).text, (lesson.game, page)
        running.start(lesson)
        play_defaults(lesson.tables.get())
    clock.advance(competition := Competition.objects.get(), competition.ends_at)
    print(json.dumps(found | {"competition at its end": _competition(api_of(teacher)), "boards a turn on": _boards()}))
