from django.urls import path

from smg.site.operator import monitoring, people, status

urlpatterns = [
    path("healthz", monitoring.health, name="health"),
    path("readyz", monitoring.readiness, name="readiness"),
    path("metrics", monitoring.metrics, name="metrics"),
    path("site/", status.status, name="operator"),
    path("site/suspensions/<int:pk>/", status.settle, name="operator_settle"),
    path("site/suspensions/<int:pk>/action/", status.settle_by_action, name="operator_settle_by_action"),
    path("site/people/", people.people, name="people"),
    path("site/people/invite/", people.invite, name="invite_adult"),
    path("site/people/<int:pk>/reset/", people.reset_link, name="reset_link"),
    path("site/sign-up/open/", people.open_sign_up, name="open_sign_up"),
    path("site/sign-up/close/", people.close_sign_up, name="close_sign_up"),
]
