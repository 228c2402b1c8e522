from django.urls import include, path

from smg.pages.oversight import (
    audit,
    audit_forms,
    awards,
    corrections,
    dashboard,
    log,
    price_reports,
    public_board,
    review_queue,
    securities,
    team_list,
    terms,
)

of_a_competition = [
    path("dashboard/", dashboard.dashboard_page, name="dashboard"),
    path("teams/", team_list.team_list, name="team_list"),
    path("teams/place/", team_list.place_teams, name="place_teams"),
    path("terms/", terms.edit_terms, name="terms"),
    path("terms/announcements/", terms.announce, name="announce"),
    path("terms/announcements/<int:announcement_pk>/remove/", terms.remove_announcement, name="remove_announcement"),
    path("flags/", review_queue.review_queue, name="flags"),
    path("flags/<int:flag_pk>/", review_queue.dismiss, name="dismiss"),
    path("log/", log.competition_log, name="log"),
    path("reports/", price_reports.report_list, name="reports"),
    path("corrections/", corrections.menu, name="corrections"),
    path("corrections/price/", corrections.correct_price, name="correct_price"),
    path("corrections/action/", corrections.enter_action, name="enter_action"),
    path("corrections/action/<int:action_pk>/", corrections.undo_action, name="undo_action"),
    path("corrections/sale/", securities.force_sale, name="force_sale"),
    path("corrections/sale/call-off/", securities.call_off_sale, name="call_off_sale"),
    path("corrections/security/", securities.add_security, name="add_security"),
    path("awards/", awards.award_lists, name="awards"),
    path("awards/publish/", awards.publish, name="publish"),
    path("awards/certificates/", awards.certificates, name="award_certificates"),
]
of_a_team = [
    path("audit/", audit.audit_page, name="audit"),
    path("audit/rename/", audit.act_on_team, {"form_class": audit_forms.RenameForm}, name="rename_team"),
    path("audit/done/", audit.act_on_team, {"form_class": audit_forms.MarkAuditedForm}, name="mark_audited"),
    path("audit/warn/", audit.act_on_team, {"form_class": audit_forms.WarnForm}, name="warn_team"),
    path("audit/disqualify/", audit.act_on_team, {"form_class": audit_forms.DisqualifyForm}, name="disqualify"),
    path("audit/reinstate/", audit.act_on_team, {"form_class": audit_forms.ReinstateForm}, name="reinstate"),
    path("record/", log.team_record, name="record"),
    path("report/", price_reports.new_report, name="new_report"),
]

urlpatterns = [
    path("competitions/<int:pk>/", include(of_a_competition)),
    path("teams/<int:pk>/", include(of_a_team)),
    path("orders/<int:pk>/void/", corrections.void, name="void"),
    path("orders/<int:pk>/reprice/", corrections.reprice, name="reprice"),
    path("orders/<int:pk>/restore/", corrections.restore, name="restore"),
    path("reports/<int:pk>/", price_reports.thread, name="report"),
    path("reports/<int:pk>/reply/", price_reports.reply, name="reply_to_report"),
    path("reports/<int:pk>/forward/", price_reports.forward, name="forward_report"),
    path("leaderboard/<int:pk>/", public_board.public_board, name="public_board"),
]
