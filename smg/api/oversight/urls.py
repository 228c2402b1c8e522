from django.urls import path

from smg.api.oversight import corrections, oversight

urlpatterns = [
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
