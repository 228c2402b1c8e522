from django.urls import path

from smg.pages.rankings import luck_or_skill, standings

urlpatterns = [
    path("competitions/<int:pk>/rankings/", standings.rankings_page, name="rankings"),
    path("competitions/<int:pk>/projector/", standings.projector, name="projector"),
    path("competitions/<int:pk>/luck/", luck_or_skill.class_luck, name="class_luck"),
    path("teams/<int:pk>/luck/", luck_or_skill.team_luck, name="luck"),
]
