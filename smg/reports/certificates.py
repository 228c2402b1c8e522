"""Who gets a certificate for taking part, from the record of who was on which team."""

from datetime import date
from typing import NamedTuple

from accounts.models import Classroom, User
from smg.coursework.journals import weeks_so_far
from smg.reports import rankings
from smg.rules.schedule import day_of
from smg.trading import enrollments
from smg.trading.models import Competition, Team


class Certificate(NamedTuple):
    student: User
    team: Team
    earlier_teams: list[Team]
    first_day: date
    last_day: date
    place_in_class: int | None  # for those who were on the team in the last week


def certificates(competition: Competition, classroom: Classroom) -> list[Certificate]:
    """For each student who was on a team, unless they were withdrawn before the last week and have not come back."""
    if not competition.finished:
        return []
    last_week = weeks_so_far(competition)[-1]
    found = []
    for history in enrollments.of_class(competition, classroom):
        lasting = [enrollment for enrollment in history if enrollment.ended_at != enrollment.began_at]
        on_a_team = [enrollment for enrollment in lasting if enrollment.team and enrollment.team.ranked]
        if not on_a_team:
            continue
        last = on_a_team[-1]
        assert last.team is not None
        stayed = last.ended_at is None or last.ended_at >= last_week.opens_at
        if stayed or last.student.is_active:
            earlier = dict.fromkeys(one.team for one in on_a_team if one.team and one.team != last.team)
            first_day = max(day_of(on_a_team[0].began_at), competition.starts_on)
            last_day = competition.ends_on if stayed or last.ended_at is None else max(day_of(last.ended_at), first_day)
            found.append((Certificate(last.student, last.team, list(earlier), first_day, last_day, None), stayed))

    ranks = rankings.official_ranks(competition).filter(team__in=[certificate.team for certificate, _ in found])
    places = dict(ranks.values_list("team", "in_class"))
    placed = [
        certificate._replace(place_in_class=places.get(certificate.team.pk)) if stayed else certificate
        for certificate, stayed in found
    ]
    return sorted(placed, key=lambda certificate: certificate.team.pk)
