from django.urls import include, path

from smg.pages.classes import cards, erasing, exports, options, students, teams

urlpatterns = [
    # The same steps make a new class and add to an old one.
    path("classes/", include("smg.pages.classes.rosters.urls")),
    # A class
    path("classes/<int:pk>/", teams.class_page, name="class"),
    path("classes/<int:pk>/form-teams/", teams.form_teams, name="form_teams"),
    path("classes/<int:pk>/save-teams/", teams.save_teams, name="save_teams"),
    path("classes/<int:pk>/cards/", cards.make_missing, name="cards"),
    path("classes/<int:pk>/cards/replace/", cards.replace_all, name="replace_cards"),
    # Its options
    path("classes/<int:pk>/options/", options.options_page, name="class_options"),
    path("classes/<int:pk>/share/", options.share, name="share_class"),
    path("classes/<int:pk>/stop-sharing/", options.stop_sharing, name="stop_sharing"),
    path("classes/<int:pk>/hand-over/", options.hand_over, name="hand_over"),
    path("classes/<int:pk>/keep/", options.keep, name="keep_class"),
    path("classes/<int:pk>/export/", exports.export_class, name="export_class"),
    path("classes/<int:pk>/erase/", erasing.erase_class, name="erase_class"),
    # A student
    path("students/<int:pk>/", students.student_page, name="student"),
    path("students/<int:pk>/card/", cards.replace_one, name="replace_card"),
    path("students/<int:pk>/unlock/", students.unlock, name="unlock_student"),
    path("students/<int:pk>/view-as/", students.view_as, name="view_as_student"),
    path("students/<int:pk>/withdraw/", students.withdraw, name="withdraw_student"),
    path("students/<int:pk>/restore/", students.restore, name="restore_student"),
    path("students/<int:pk>/export/", exports.export_student, name="export_student"),
    path("students/<int:pk>/erase/", erasing.erase_student, name="erase_student"),
]
