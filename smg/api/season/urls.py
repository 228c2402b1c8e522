from django.urls import path

from smg.api.season import corrections, oversight, participation, places, programs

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
    path("competitions/<int:pk>/dashboard/", oversight.DashboardView.as_view(), name="dashboard"),
    path("competitions/<int:pk>/announcements/", oversight.AnnouncementsView.as_view(), name="announcements"),
    path("competitions/<int:pk>/flags/", oversight.FlagsView.as_view(), name="flags"),
    path("competitions/<int:pk>/flags/<int:flag_pk>/dismiss/", oversight.DismissView.as_view(), name="dismiss"),
    path("competitions/<int:pk>/log/", oversight.LogView.as_view(), name="log"),
    path("competitions/<int:pk>/reports/", oversight.ReportsView.as_view(), name="reports"),
    path("competitions/<int:pk>/awards/", oversight.AwardsView.as_view(), name="awards"),
    path("competitions/<int:pk>/publish/", oversight.PublishView.as_view(), name="publish"),
    path("competitions/<int:pk>/corrections/price/", corrections.PriceView.as_view(), name="correct_price"),
    path("competitions/<int:pk>/corrections/actions/", corrections.ActionsView.as_view(), name="actions"),
    path(
        "competitions/<int:pk>/corrections/actions/<int:action_pk>/remove/",
        corrections.RemoveActionView.as_view(),
        name="undo_action",
    ),
    path("competitions/<int:pk>/corrections/sale/", corrections.ForcedSaleView.as_view(), name="force_sale"),
    path("competitions/<int:pk>/corrections/security/", corrections.AddSecurityView.as_view(), name="add_security"),
    path("teams/<int:pk>/standing/", oversight.StandingView.as_view(), name="standing"),
    path("teams/<int:pk>/audit/", oversight.AuditView.as_view(), name="audit"),
    path("teams/<int:pk>/reports/", oversight.NewReportView.as_view(), name="new_report"),
    path("reports/<int:pk>/messages/", oversight.ReplyView.as_view(), name="reply"),
    path("orders/<int:pk>/void/", corrections.VoidView.as_view(), name="void"),
]
