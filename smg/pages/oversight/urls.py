from django.urls import path

from smg.pages.oversight import corrections, entrants, flags, logbook, reporting, results, terms

urlpatterns = [
    path("competitions/<int:pk>/corrections/sale/call-off/", corrections.call_off_sale, name="call_off_sale"),
    path("orders/<int:pk>/restore/", corrections.restore, name="restore"),
    path("competitions/<int:pk>/dashboard/", entrants.at_a_glance, name="dashboard"),
    path("competitions/<int:pk>/teams/", entrants.team_list, name="team_list"),
    path("competitions/<int:pk>/terms/", terms.terms_page, name="terms"),
    path("competitions/<int:pk>/flags/", flags.review_queue, name="flags"),
    path("competitions/<int:pk>/flags/<int:flag_pk>/", flags.dismiss, name="dismiss"),
    path("competitions/<int:pk>/log/", logbook.log, name="log"),
    path("competitions/<int:pk>/reports/", reporting.report_list, name="reports"),
    path("teams/<int:pk>/report/", reporting.new_report, name="new_report"),
    path("reports/<int:pk>/", reporting.report_thread, name="report"),
    path("competitions/<int:pk>/corrections/", corrections.menu, name="corrections"),
    path("competitions/<int:pk>/corrections/price/", corrections.wrong_price, name="correct_price"),
    path("competitions/<int:pk>/corrections/action/", corrections.missed_action, name="enter_action"),
    path("competitions/<int:pk>/corrections/action/<int:action_pk>/", corrections.undo_action, name="undo_action"),
    path("competitions/<int:pk>/corrections/sale/", corrections.force_sale, name="force_sale"),
    path("competitions/<int:pk>/corrections/security/", corrections.add_security, name="add_security"),
    path("orders/<int:pk>/void/", corrections.void, name="void"),
    path("competitions/<int:pk>/awards/", results.award_lists, name="awards"),
    path("competitions/<int:pk>/awards/publish/", results.publish, name="publish"),
    path("competitions/<int:pk>/awards/certificates/", results.certificates, name="award_certificates"),
    path("teams/<int:pk>/audit/", results.audit_team, name="audit"),
    path("teams/<int:pk>/record/", results.team_record, name="record"),
    path("leaderboard/<int:pk>/", results.public_board, name="public_board"),
]
