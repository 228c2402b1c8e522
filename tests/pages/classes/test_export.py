from django.urls import reverse

from accounts import classes
from smg.coursework import drafts, moves
from smg.coursework.drafts import Writing
from tests.support.cast import browser_of


def test_a_class_is_exported_whole_with_its_withdrawn_students(cast):
    moves.withdraw(cast.ben, cast.teacher)
    reply = browser_of(cast.teacher).get(reverse("export_class", args=[cast.classroom.pk]))
    assert reply["Content-Disposition"] == 'attachment; filename="period-1.json"'
    assert [(one["first"], one["withdrawn"]) for one in reply.json()] == [
        ("Ada", False),
        ("Ben", True),
        ("Cleo", False),
    ]


def test_a_students_file_has_no_name_in_its_title_and_no_password(cast):
    classes.issue_cards([cast.ada])
    reply = browser_of(cast.teacher).get(reverse("export_student", args=[cast.ada.pk]))
    assert reply["Content-Disposition"] == f'attachment; filename="student-{cast.ada.pk}.json"'
    assert [one["teams"] for one in reply.json()] == [[{"competition__name": "Autumn", "team__name": "Otters"}]]
    assert "argon2" not in reply.text


def test_every_version_of_a_draft_is_in_it(cast):
    for editor in ("laptop", "phone"):
        drafts.save(cast.ada, cast.competition, 1, Writing(f"From my {editor}", editor=editor))
    [exported] = browser_of(cast.teacher).get(reverse("export_student", args=[cast.ada.pk])).json()
    assert exported["journal"][0]["draft"] == "From my laptop"
    assert exported["other_drafts"] == [{"entry__week": 1, "text": "From my phone"}]
