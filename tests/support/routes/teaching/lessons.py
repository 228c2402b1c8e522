from tests.support.visitors import ADULTS, FORBIDDEN, LET_IN, TEACHER, Access

# The students of the unit's class.
LEARNERS = Access(student=LET_IN, rival=LET_IN, teacher=FORBIDDEN)

ROUTES = {
    "GET take_lesson assigned_lesson": LEARNERS,
    "POST go_on_with_lesson assigned_lesson": LEARNERS,
    "GET resume_lesson assigned_lesson": LEARNERS,
    "GET lesson_screen assigned_lesson screen": LEARNERS,
    "POST answer_on_screen assigned_lesson screen": LEARNERS,
    "POST write_on_screen assigned_lesson screen": LEARNERS,
    "POST check_task assigned_lesson screen": LEARNERS,
    "POST go_to_game assigned_lesson screen": LEARNERS,
    "POST play_alone assigned_lesson screen": LEARNERS,
    "POST use_example assigned_lesson screen": LEARNERS,
    "POST use_own_figures assigned_lesson screen": LEARNERS,
    "GET lesson_library": ADULTS,
    "GET lesson_plan band lesson_name": ADULTS,
    "GET lesson_slides band lesson_name": ADULTS,
    "GET lesson_paper band lesson_name": ADULTS,
    "GET lesson_key band lesson_name": ADULTS,
    "GET lesson_writing assigned_lesson": TEACHER,
    "POST open_lesson_game long_run_lesson classroom": TEACHER,
    "GET api:lesson_plans band": ADULTS,
    "GET api:lesson_plan band lesson_name": ADULTS,
    "GET api:lesson_progress assigned_lesson": TEACHER,
    "GET api:take_lesson assigned_lesson": LEARNERS,
    "POST api:go_on_with_lesson assigned_lesson": LEARNERS,
    "POST api:answer_on_screen assigned_lesson screen": LEARNERS,
    "POST api:write_on_screen assigned_lesson screen": LEARNERS,
    "POST api:use_example assigned_lesson screen": LEARNERS,
    "POST api:use_own_figures assigned_lesson screen": LEARNERS,
}
