from tests.support.visitors import ANYONE, MEMBERS, OWNER_PAGE, SIGNED_IN, STUDENTS_IN_IT, TEACHER

ROUTES = {
    "GET journal competition": MEMBERS,
    "POST hand_in competition": STUDENTS_IN_IT,
    "POST save_journal competition": STUDENTS_IN_IT,
    "POST save_draft": ANYONE,
    "POST add_other_draft other_draft": SIGNED_IN,
    "POST use_other_draft other_draft": SIGNED_IN,
    "POST delete_other_draft other_draft": SIGNED_IN,
    "GET journals competition": OWNER_PAGE,
    "POST respond competition student": TEACHER,
    "GET goals competition": OWNER_PAGE,
    "POST save_goals competition": OWNER_PAGE,
    "POST save_class_goals competition": TEACHER,
    "GET gradebook competition": OWNER_PAGE,
    "POST accept_late competition": TEACHER,
    "GET certificates competition": OWNER_PAGE,
}
