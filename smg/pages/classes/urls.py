from django.urls import path

from smg.pages.classes import erasing, line_up, options, rosters, students

urlpatterns = [
    path("classes/new/", rosters.add_students, name="new_class"),
    path("classes/<int:pk>/", line_up.class_page, name="class"),
    path("classes/<int:pk>/cards/", line_up.cards, name="cards"),
    path("students/<int:pk>/", students.student_page, name="student"),
    path("students/<int:pk>/do/", students.act, name="student_act"),
    path("students/<int:pk>/export/", students.export_student, name="export_student"),
    path("classes/<int:pk>/add/", rosters.add_students, name="add_students"),
    path("classes/<int:pk>/options/", options.options, name="class_options"),
    path("classes/<int:pk>/keep/", options.keep, name="keep_class"),
    path("classes/<int:pk>/export/", students.export_class, name="export_class"),
    path("students/<int:pk>/erase/", erasing.erase_student, name="erase_student"),
    path("classes/<int:pk>/erase/", erasing.erase_class, name="erase_class"),
]
