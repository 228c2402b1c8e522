import pytest
from django.utils import timezone

from smg.trading import interventions
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LogEntry
from smg.wording import log as lines
from tests.support.markets import at

NEED_A_LOCK = [interventions.warn, interventions.disqualify, interventions.reinstate, interventions.mark_audited]


def test_a_line_says_who_did_what_and_why(cast):
    interventions.warn(cast.otters, cast.teacher, "Shared a password")
    line = LogEntry.objects.get()
    assert (line.by, line.what, line.reason) == ("Ms. Example", "Warned this team", "Shared a password")
    assert line.fact == {"code": "warned", "figures": {}}


def test_the_price_feed_signs_and_explains_its_lines_without_storing_a_word(cast):
    interventions.log(cast.competition, None, lines.ADDED_SECURITY(symbol="NEW"), lines.REPORTED_LATE())
    line = LogEntry.objects.get()
    assert (line.by, line.reason) == ("The price feed", "The feed reported it late.")
    assert (line.author, line.typed_reason) == ("", "")


def test_a_long_reason_is_cut_to_fit(cast):
    interventions.warn(cast.otters, cast.teacher, "x" * 501)
    assert LogEntry.objects.get().reason == "x" * 500


def test_lines_are_found_by_their_kind(cast):
    interventions.warn(cast.otters, cast.teacher, "Rude")
    interventions.mark_audited(cast.foxes, cast.teacher, "Fine")
    assert [line.team for line in cast.competition.log.of_kind(lines.AUDITED)] == [cast.foxes]


def test_a_team_is_disqualified_only_once(cast):
    interventions.disqualify(cast.otters, cast.teacher, "Copied")
    with pytest.raises(Conflict, match="Otters is disqualified already"):
        interventions.disqualify(cast.otters, cast.teacher, "Copied")
    assert LogEntry.objects.count() == 1


@pytest.mark.parametrize("act", NEED_A_LOCK)
def test_nothing_is_done_to_a_team_once_the_results_are_published(cast, act):
    Competition.objects.update(published_at=timezone.now())
    with pytest.raises(Conflict, match="The results are published"):
        act(cast.otters, cast.teacher, "Too late")


def test_but_a_rude_name_can_still_be_changed(cast):
    Competition.objects.update(published_at=timezone.now())
    interventions.rename(cast.otters, cast.teacher, "Rude", "Team 1")
    assert (cast.otters.name, cast.otters.renamed) == ("Team 1", True)


def test_nothing_is_done_while_the_clock_is_moving(cast):
    Competition.objects.update(target=at("10-05 20:00"))
    with pytest.raises(Conflict, match="The clock is moving"):
        interventions.warn(cast.otters, cast.teacher, "Rude")
