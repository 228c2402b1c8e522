from django.urls import path

from smg.pages.teams import portfolio, understanding

urlpatterns = [
    path("teams/<int:pk>/explain/<slug:name>/", understanding.figure, name="explain"),
    path("teams/<int:pk>/history/<int:entry_pk>/", understanding.entry, name="explain_entry"),
    path("teams/<int:pk>/why/", understanding.why, name="why"),
    path("teams/<int:pk>/statement/", understanding.statement, name="statement"),
    path("teams/<int:pk>/timeline/", portfolio.timeline, name="timeline"),
    path("teams/<int:pk>/seen/", portfolio.seen, name="seen"),
    path("teams/<int:pk>/", portfolio.summary, name="summary"),
    path("teams/<int:pk>/holdings/", portfolio.holdings, name="holdings"),
    path("teams/<int:pk>/history/", portfolio.transactions, name="history"),
    path("teams/<int:pk>/gains/", portfolio.gains, name="gains"),
]
