from django.urls import path

from smg.api.programs import participation, places, programs

urlpatterns = [
    path("classes/", programs.ClassesView.as_view(), name="classes"),
    path("programs/", programs.ProgramsView.as_view(), name="programs"),
    path("programs/join/", programs.JoinView.as_view(), name="join"),
    path("programs/<int:pk>/", programs.ProgramView.as_view(), name="program"),
    path("programs/<int:pk>/invitations/", programs.InvitationsView.as_view(), name="invitations"),
    path("programs/<int:pk>/teachers/", programs.TeachersView.as_view(), name="teachers"),
    path(
        "programs/<int:pk>/teachers/<int:participant_pk>/remove/", programs.RemovalView.as_view(), name="remove_teacher"
    ),
    path("programs/<int:pk>/participation/", participation.OfProgramView.as_view(), name="program_participation"),
    path("programs/<int:pk>/schools/", places.SchoolsView.as_view(), name="schools"),
    path("programs/<int:pk>/schools/<int:place_pk>/", places.SchoolView.as_view(), name="school"),
    path("programs/<int:pk>/regions/<int:place_pk>/", places.LabelView.as_view(kind="regions"), name="region"),
    path("programs/<int:pk>/divisions/<int:place_pk>/", places.LabelView.as_view(kind="divisions"), name="division"),
    path(
        "programs/<int:pk>/schools/<int:place_pk>/merge/", places.MergeView.as_view(kind="schools"), name="merge_school"
    ),
    path(
        "programs/<int:pk>/regions/<int:place_pk>/merge/", places.MergeView.as_view(kind="regions"), name="merge_region"
    ),
    path(
        "programs/<int:pk>/divisions/<int:place_pk>/merge/",
        places.MergeView.as_view(kind="divisions"),
        name="merge_division",
    ),
    path("competitions/<int:pk>/participation/", participation.OfCompetitionView.as_view(), name="participation"),
    path("competitions/<int:pk>/entrants/", programs.EntrantsView.as_view(), name="entrants"),
]
