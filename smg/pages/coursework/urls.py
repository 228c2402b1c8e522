from django.urls import path

from smg.pages.coursework import comments, grades, journal

urlpatterns = [
    path("competitions/<int:pk>/journal/", journal.journal, name="journal"),
    path("journal-drafts/", journal.save_draft, name="save_draft"),
    path("journal-drafts/<int:pk>/", journal.choose_version, name="choose_version"),
    path("competitions/<int:pk>/journals/", comments.read_journals, name="journals"),
    path("competitions/<int:pk>/journals/<int:student_pk>/", comments.respond, name="respond"),
    path("competitions/<int:pk>/goals/", grades.goals, name="goals"),
    path("competitions/<int:pk>/gradebook/", grades.gradebook_page, name="gradebook"),
    path("competitions/<int:pk>/certificates/", grades.certificates_page, name="certificates"),
]
