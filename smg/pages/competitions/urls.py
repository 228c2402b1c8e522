from django.urls import path

from smg.pages.competitions import clock_watch, rules_page, running, settings, setup

urlpatterns = [
    path("competitions/new/", setup.new_competition, name="new_competition"),
    path("competitions/<int:pk>/", running.overview, name="competition"),
    path("competitions/<int:pk>/advance/", running.advance, name="advance"),
    path("competitions/<int:pk>/play/", running.play, name="play"),
    path("competitions/<int:pk>/my-portfolio/", running.open_own_portfolio, name="own_portfolio"),
    path("competitions/<int:pk>/settings/", settings.settings, name="settings"),
    path("competitions/<int:pk>/classes/<int:classroom_pk>/", settings.add_class, name="add_class"),
    path("competitions/<int:pk>/archive/", settings.archive, name="archive"),
    path("competitions/<int:pk>/delete/", settings.delete, name="delete_competition"),
    path("competitions/<int:pk>/classes/<int:classroom_pk>/take-out/", settings.take_class_out, name="take_class_out"),
    path("competitions/<int:pk>/clock/", clock_watch.clock_state, name="clock"),
    path("competitions/<int:pk>/rules/", rules_page.rules, name="rules"),
    path("teams/<int:pk>/retry/", running.thaw, name="thaw"),
]
