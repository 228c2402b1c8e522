from django.urls import include, path

from smg.pages.classes.rosters import views

steps = [
    path("change-sheet/", views.change_sheet, name="roster_change_sheet"),
    path("use-sheet/", views.use_sheet, name="roster_use_sheet"),
    path("change-columns/", views.change_columns, name="roster_change_columns"),
    path("use-columns/", views.use_columns, name="roster_use_columns"),
    path("import/", views.import_roster, name="roster_import"),
]

urlpatterns = [
    path("new/", views.start, name="new_class"),
    path("new/", include(steps)),
    path("<int:pk>/add/", views.start, name="add_students"),
    path("<int:pk>/add/", include(steps)),
]
