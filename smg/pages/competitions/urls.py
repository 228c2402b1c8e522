from django.urls import path

from smg.pages.competitions import classes, clock, clock_watch, ending, new, overview, rules_page, settings, teams

urlpatterns = [
    path("competitions/new/", new.new_competition, name="new_competition"),
    path("competitions/new/rules/", new.preset_rules, name="preset_rules"),
    path("competitions/<int:pk>/", overview.overview, name="competition"),
    path("competitions/<int:pk>/rules/", rules_page.rules, name="rules"),
    # The clock
    path("competitions/<int:pk>/clock/", clock_watch.clock_state, name="clock"),
    path("competitions/<int:pk>/advance/", clock.advance, name="advance"),
    path("competitions/<int:pk>/jump/", clock.jump, name="jump"),
    path("competitions/<int:pk>/play/", clock.play, name="play"),
    path("competitions/<int:pk>/pause/", clock.pause, name="pause"),
    # Settings
    path("competitions/<int:pk>/settings/", settings.settings, name="settings"),
    path("competitions/<int:pk>/settings/details/", settings.change_details, name="change_details"),
    path("competitions/<int:pk>/settings/rules/", settings.change_rules, name="change_rules"),
    path("competitions/<int:pk>/settings/bonds/", settings.allow_bonds, name="allow_bonds"),
    path(
        "competitions/<int:pk>/settings/standing-orders/", settings.allow_standing_orders, name="allow_standing_orders"
    ),
    path("competitions/<int:pk>/settings/younger/", settings.change_for_younger, name="change_for_younger"),
    path("competitions/<int:pk>/settings/suggested-list/", settings.use_suggested_list, name="use_suggested_list"),
    path("competitions/<int:pk>/archive/", ending.archive, name="archive"),
    path("competitions/<int:pk>/unarchive/", ending.unarchive, name="unarchive"),
    path("competitions/<int:pk>/delete/", ending.delete, name="delete_competition"),
    # Classes and teams
    path("competitions/<int:pk>/classes/<int:classroom_pk>/", classes.add_class, name="add_class"),
    path("competitions/<int:pk>/classes/<int:classroom_pk>/take-out/", classes.take_class_out, name="take_class_out"),
    path("competitions/<int:pk>/my-portfolio/", teams.open_own_portfolio, name="own_portfolio"),
    path("teams/<int:pk>/retry/", teams.thaw, name="thaw"),
]
