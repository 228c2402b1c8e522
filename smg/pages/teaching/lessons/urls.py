from django.urls import path

from smg.pages.teaching.lessons import class_progress, materials, taking

SCREEN = "assignments/<int:pk>/lesson/<int:number>/"

urlpatterns = [
    # A student's
    path("assignments/<int:pk>/lesson/", taking.overview, name="take_lesson"),
    path("assignments/<int:pk>/lesson/go-on/", taking.go_on, name="go_on_with_lesson"),
    path("assignments/<int:pk>/lesson/resume/", taking.resume, name="resume_lesson"),
    path(SCREEN, taking.screen, name="lesson_screen"),
    path(f"{SCREEN}answer/", taking.answer, name="answer_on_screen"),
    path(f"{SCREEN}write/", taking.write, name="write_on_screen"),
    path(f"{SCREEN}check/", taking.check_task, name="check_task"),
    path(f"{SCREEN}play-alone/", taking.play_alone, name="play_alone"),
    path(f"{SCREEN}game/", taking.go_to_game, name="go_to_game"),
    path(f"{SCREEN}example/", taking.use_the_example, name="use_example"),
    path(f"{SCREEN}own-figures/", taking.use_own_figures, name="use_own_figures"),
    # A teacher's
    path("lesson-plans/", materials.library_page, name="lesson_library"),
    path("lesson-plans/<slug:band>/<slug:name>/", materials.plan, name="lesson_plan"),
    path("lesson-plans/<slug:band>/<slug:name>/slides/", materials.slides, name="lesson_slides"),
    path("lesson-plans/<slug:band>/<slug:name>/worksheet/", materials.worksheet, name="lesson_paper"),
    path("lesson-plans/<slug:band>/<slug:name>/key/", materials.answer_key, name="lesson_key"),
    path("assignments/<int:pk>/lesson/class/", class_progress.class_progress, name="lesson_writing"),
    path(
        "assignments/<int:pk>/lesson/class/<int:classroom_id>/game/", class_progress.open_game, name="open_lesson_game"
    ),
]
