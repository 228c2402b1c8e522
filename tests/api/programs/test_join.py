"""Asking to join a program."""

from tests.support.cast import api_of


def join(cast, **sent):
    return api_of(cast.other_teacher).post("/api/v1/programs/join/", {"code": cast.program.code} | sent)


def test_they_wait_at_their_school(cast):
    reply = join(cast, school="Sample Middle", town="Madeup")
    found = reply.json()
    assert reply.status_code == 201
    assert (found["state"], found["school"], found["town"]) == ("waiting", "Sample Middle", "Madeup")


def test_a_school_can_be_given_later(cast):
    first = join(cast).json()
    second = join(cast, school="Sample Middle").json()
    assert (first["school_id"], second["school"], second["id"]) == (None, "Sample Middle", first["id"])


def test_a_wrong_code(cast):
    reply = join(cast, code="WRONG")
    assert (reply.status_code, list(reply.json())) == (400, ["code"])
