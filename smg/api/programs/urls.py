from django.urls import include, path

from smg.api.programs import entrants, participation, places, programs, teachers
from smg.oversight.programs.kinds import DIVISION, REGION, SCHOOL

of_a_program = [
    path("", programs.ProgramView.as_view(), name="program"),
    path("invitations/", programs.InvitationsView.as_view(), name="invitations"),
    path("participation/", participation.OfProgramView.as_view(), name="program_participation"),
    path("teachers/", teachers.TeachersView.as_view(), name="teachers"),
    path("teachers/<int:participant_pk>/remove/", teachers.RemovalView.as_view(), name="remove_teacher"),
    path("schools/", places.SchoolsView.as_view(), name="schools"),
    path("schools/<int:place_pk>/", places.SchoolView.as_view(), name="school"),
    path("schools/<int:place_pk>/merge/", places.MergeView.as_view(kind=SCHOOL), name="merge_school"),
    path("regions/<int:place_pk>/", places.LabelView.as_view(kind=REGION), name="region"),
    path("regions/<int:place_pk>/merge/", places.MergeView.as_view(kind=REGION), name="merge_region"),
    path("divisions/<int:place_pk>/", places.LabelView.as_view(kind=DIVISION), name="division"),
    path("divisions/<int:place_pk>/merge/", places.MergeView.as_view(kind=DIVISION), name="merge_division"),
]

urlpatterns = [
    path("classes/", entrants.ClassesView.as_view(), name="classes"),
    path("programs/", programs.ProgramsView.as_view(), name="programs"),
    path("programs/join/", teachers.JoinView.as_view(), name="join"),
    path("programs/<int:pk>/", include(of_a_program)),
    path("competitions/<int:pk>/participation/", participation.OfCompetitionView.as_view(), name="participation"),
    path("competitions/<int:pk>/entrants/", entrants.EntrantsView.as_view(), name="entrants"),
]
