from django.urls import path

from smg.api.competitions import events, views

urlpatterns = [
    path("competitions/", views.CompetitionsView.as_view(), name="competitions"),
    path("competitions/<int:pk>/", views.CompetitionView.as_view(), name="competition"),
    path("competitions/<int:pk>/rules/", views.RulesView.as_view(), name="rules"),
    path("competitions/<int:pk>/allow-bonds/", views.AllowBondsView.as_view(), name="allow_bonds"),
    path(
        "competitions/<int:pk>/allow-standing-orders/",
        views.AllowStandingOrdersView.as_view(),
        name="allow_standing_orders",
    ),
    path("competitions/<int:pk>/suggested-list/", views.SuggestedListView.as_view(), name="use_suggested_list"),
    path("competitions/<int:pk>/advance/", views.AdvanceView.as_view(), name="advance"),
    path("competitions/<int:pk>/events/", events.EventsView.as_view(), name="events"),
    path("competitions/<int:pk>/events/preview/", events.EventPreviewView.as_view(), name="preview_event"),
    path("competitions/<int:pk>/events/<int:event_pk>/call-off/", events.CallOffView.as_view(), name="call_off_event"),
    path("competitions/<int:pk>/teams/", views.TeamsView.as_view(), name="teams"),
    path(
        "competitions/<int:pk>/classes/<int:classroom_pk>/take-out/",
        views.TakeOutView.as_view(),
        name="take_class_out",
    ),
]
