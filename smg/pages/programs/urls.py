from django.urls import path

from smg.pages.programs import participation, places, programs, teachers

urlpatterns = [
    path("programs/", programs.program_list, name="programs"),
    path("programs/<int:pk>/", programs.program_page, name="program"),
    path("programs/<int:pk>/teachers/", teachers.teacher_list, name="teachers"),
    path("programs/<int:pk>/teachers/<int:participant_pk>/remove/", teachers.remove_teacher, name="remove_teacher"),
    path("programs/<int:pk>/participation/", participation.of_program, name="program_participation"),
    path("programs/<int:pk>/schools/", places.school_list, name="schools"),
    path("programs/<int:pk>/schools/<int:place_pk>/", places.place_page, {"kind": "schools"}, name="school"),
    path("programs/<int:pk>/regions/<int:place_pk>/", places.place_page, {"kind": "regions"}, name="region"),
    path("programs/<int:pk>/divisions/<int:place_pk>/", places.place_page, {"kind": "divisions"}, name="division"),
    path("competitions/<int:pk>/enter/<int:classroom_pk>/", programs.enter, name="enter"),
    path("competitions/<int:pk>/participation/", participation.of_competition, name="participation"),
]
