from django.urls import path

from smg.pages.teams import explanations, portfolio, statements, summary

urlpatterns = [
    path("teams/<int:pk>/", summary.summary, name="summary"),
    path("teams/<int:pk>/seen/", summary.mark_notices_seen, name="seen"),
    path("teams/<int:pk>/holdings/", portfolio.holdings, name="holdings"),
    path("teams/<int:pk>/history/", portfolio.transactions, name="history"),
    path("teams/<int:pk>/gains/", portfolio.gains, name="gains"),
    path("teams/<int:pk>/timeline/", portfolio.timeline, name="timeline"),
    path("teams/<int:pk>/explain/<slug:name>/", explanations.figure, name="explain"),
    path("teams/<int:pk>/history/<int:entry_pk>/", explanations.entry, name="explain_entry"),
    path("teams/<int:pk>/why/", explanations.change_in_equity, name="why"),
    path("teams/<int:pk>/statement/", statements.weekly_statement, name="statement"),
]
