from smg.trading import clock
from smg.trading.models import Competition
from tasks import jobs, spreading
from tests.support.cast import make_class
from tests.support.markets import at


def test_a_large_step_is_shared_out_and_the_last_task_writes_the_ranks(cast, settings, monkeypatch):
    classroom = make_class(cast.teacher, "Big", **{f"T{number}": ["Kid"] for number in range(5)})
    competition = cast.start(classrooms=[classroom])
    sent = []
    for student in classroom.students.all():
        cast.order("buy", 10, "CALM", by=student)
    settings.REDIS_URL = "redis://unused"
    monkeypatch.setattr(clock, "TEAM_DAYS_IN_A_REQUEST", 0)
    monkeypatch.setattr(spreading, "TEAMS_IN_PLACE", 2)
    monkeypatch.setattr(spreading.current_app, "send_task", lambda name, arguments, **options: sent.append(arguments))
    clock.advance(competition, at("10-01 16:00"))
    monkeypatch.setattr(spreading, "depth", lambda queue: len(sent))
    jobs.move_clocks()
    jobs.move_clocks()
    assert len(sent) == 3
    for arguments in [sent[2], sent[0], sent[0], sent[1]]:
        assert not competition.ranks.exists()
        spreading.run_range(*arguments)
    assert (Competition.objects.get(pk=competition.pk).now, competition.ranks.count()) == (at("10-01 16:00"), 5)


def test_many_small_competitions_are_shared_out_too(cast, settings, monkeypatch):
    competitions = [cast.competition, *(cast.start() for _ in range(spreading.STEPS_IN_PLACE))]
    sent = []
    competitions[0].teams.all().delete()
    settings.REDIS_URL = "redis://unused"
    monkeypatch.setattr(spreading, "depth", lambda queue: len(sent))
    monkeypatch.setattr(spreading.current_app, "send_task", lambda name, arguments, **options: sent.append(arguments))
    Competition.objects.update(target=at("10-01 16:00"))
    jobs.move_clocks()
    assert len(sent) == clock.unfinished_advances().count() == len(competitions)
    for arguments in sent:
        spreading.run_range(*arguments)
    assert not clock.unfinished_advances().exists()
