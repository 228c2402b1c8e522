"""The routes for running a program, with what each kind of visitor gets."""

from tests.support.visitors import ADULTS, COORDINATOR, OWNER_PAGE, TEACHER

PROGRAM_ROUTES = {
    "GET programs": ADULTS,
    "GET program program": COORDINATOR,
    "GET teachers program": COORDINATOR,
    "POST enter competition classroom": TEACHER,
    "GET dashboard competition": OWNER_PAGE,
    "GET team_list competition": OWNER_PAGE,
    "GET api:programs": ADULTS,
    "POST api:join": ADULTS,
    "PATCH api:program program": COORDINATOR,
    "POST api:invitations program": COORDINATOR,
    "GET api:teachers program": COORDINATOR,
    "PATCH api:teachers program": COORDINATOR,
    "GET api:entrants competition": OWNER_PAGE,
    "PATCH api:entrants competition": OWNER_PAGE,
    "POST api:entrants competition": OWNER_PAGE,
}


def program_subjects(cast):
    return {"program": cast.program.pk}
