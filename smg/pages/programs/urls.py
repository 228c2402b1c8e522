from django.urls import URLPattern, URLResolver, include, path

from smg.oversight.programs.kinds import DIVISION, REGION, SCHOOL
from smg.pages.programs import participation, places, program_list, program_page, removals, teachers

of_a_school = [
    path("", places.edit_place, name="school"),
    path("merge/", places.merge_place, name="merge_school"),
    path("remove/", places.remove_place, name="remove_school"),
]
of_a_region = [
    path("", places.edit_place, name="region"),
    path("merge/", places.merge_place, name="merge_region"),
    path("remove/", places.remove_place, name="remove_region"),
]
of_a_division = [
    path("", places.edit_place, name="division"),
    path("merge/", places.merge_place, name="merge_division"),
    path("remove/", places.remove_place, name="remove_division"),
]
of_a_program: list[URLPattern | URLResolver] = [
    path("", program_page.program_page, name="program"),
    path("invite/", program_page.invite, name="invite_to_program"),
    path("labels/", program_page.add_labels, name="add_labels"),
    path("participation/", participation.of_program, name="program_participation"),
    path("teachers/", teachers.teacher_list, name="teachers"),
    path("teachers/place/", teachers.place_teachers, name="place_teachers"),
    path("teachers/approve/", teachers.approve_teachers, name="approve_teachers"),
    path("teachers/<int:participant_pk>/remove/", removals.remove_teacher, name="remove_teacher"),
    path("schools/", places.school_list, name="schools"),
    path("schools/<int:place_pk>/", include(of_a_school), {"kind": SCHOOL}),
    path("regions/<int:place_pk>/", include(of_a_region), {"kind": REGION}),
    path("divisions/<int:place_pk>/", include(of_a_division), {"kind": DIVISION}),
]

urlpatterns = [
    path("programs/", program_list.program_list, name="programs"),
    path("programs/start/", program_list.start_program, name="start_program"),
    path("programs/join/", program_list.join_program, name="join_program"),
    path("programs/<int:pk>/", include(of_a_program)),
    path("competitions/<int:pk>/enter/<int:classroom_pk>/", program_list.enter_class, name="enter"),
    path("competitions/<int:pk>/participation/", participation.of_competition, name="participation"),
]
