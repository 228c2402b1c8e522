"""The routes for running a program, with what each kind of visitor gets."""

from tests.support.visitors import ADULTS, COORDINATOR, OWNER_PAGE, TEACHER

PROGRAM_ROUTES = {
    "GET programs": ADULTS,
    "GET program program": COORDINATOR,
    "GET teachers program": COORDINATOR,
    "GET remove_teacher program participant": COORDINATOR,
    "POST api:remove_teacher program participant": COORDINATOR,
    "GET schools program": COORDINATOR,
    "GET school program school": COORDINATOR,
    "GET region program region": COORDINATOR,
    "GET division program division": COORDINATOR,
    "GET program_participation program": COORDINATOR,
    "GET participation competition": OWNER_PAGE,
    "POST enter competition classroom": TEACHER,
    "GET dashboard competition": OWNER_PAGE,
    "GET team_list competition": OWNER_PAGE,
    "GET api:programs": ADULTS,
    "POST api:join": ADULTS,
    "PATCH api:program program": COORDINATOR,
    "POST api:invitations program": COORDINATOR,
    "GET api:teachers program": COORDINATOR,
    "PATCH api:teachers program": COORDINATOR,
    "GET api:schools program": COORDINATOR,
    "PATCH api:school program school": COORDINATOR,
    "PATCH api:region program region": COORDINATOR,
    "PATCH api:division program division": COORDINATOR,
    "DELETE api:school program school": COORDINATOR,
    "DELETE api:region program region": COORDINATOR,
    "DELETE api:division program division": COORDINATOR,
    "POST api:merge_school program school": COORDINATOR,
    "POST api:merge_region program region": COORDINATOR,
    "POST api:merge_division program division": COORDINATOR,
    "GET api:program_participation program": COORDINATOR,
    "GET api:participation competition": OWNER_PAGE,
    "GET api:entrants competition": OWNER_PAGE,
    "PATCH api:entrants competition": OWNER_PAGE,
    "POST api:entrants competition": OWNER_PAGE,
}


def program_subjects(cast):
    participant = cast.program.participants.get(teacher=cast.teacher)
    return {
        "program": cast.program.pk,
        "participant": participant.pk,
        "school": participant.school_id,
        "region": participant.region_id,
        "division": cast.program.divisions.first().pk,
    }
