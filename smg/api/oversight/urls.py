from django.urls import include, path

from smg.api.oversight import (
    announcements,
    awards,
    corrections,
    dashboard,
    flags,
    log,
    price_reports,
    securities,
    teams,
)

of_a_competition = [
    path("dashboard/", dashboard.DashboardView.as_view(), name="dashboard"),
    path("announcements/", announcements.AnnouncementsView.as_view(), name="announcements"),
    path("flags/", flags.FlagsView.as_view(), name="flags"),
    path("flags/<int:flag_pk>/dismiss/", flags.DismissView.as_view(), name="dismiss"),
    path("log/", log.LogView.as_view(), name="log"),
    path("reports/", price_reports.ReportsView.as_view(), name="reports"),
    path("awards/", awards.AwardsView.as_view(), name="awards"),
    path("publish/", awards.PublishView.as_view(), name="publish"),
    path("corrections/price/", corrections.PriceView.as_view(), name="correct_price"),
    path("corrections/actions/", corrections.ActionsView.as_view(), name="actions"),
    path("corrections/actions/<int:action_pk>/remove/", corrections.RemoveActionView.as_view(), name="undo_action"),
    path("corrections/sale/", securities.ForcedSaleView.as_view(), name="force_sale"),
    path("corrections/sale/call-off/", securities.CallOffSaleView.as_view(), name="call_off_sale"),
    path("corrections/security/", securities.AddSecurityView.as_view(), name="add_security"),
]

urlpatterns = [
    path("competitions/<int:pk>/", include(of_a_competition)),
    path("teams/<int:pk>/standing/", teams.StandingView.as_view(), name="standing"),
    path("teams/<int:pk>/audit/", teams.AuditView.as_view(), name="audit"),
    path("teams/<int:pk>/reports/", price_reports.NewReportView.as_view(), name="new_report"),
    path("reports/<int:pk>/messages/", price_reports.ReplyView.as_view(), name="reply"),
    path("orders/<int:pk>/void/", corrections.VoidView.as_view(), name="void"),
]
