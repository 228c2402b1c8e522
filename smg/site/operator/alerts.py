"""What the operator is told on their home page, without having to look for it."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from smg.site.operator import disk_space, feed_status
from tasks import nightly_audit


def show_alerts(request: HttpRequest) -> None:
    audit = nightly_audit.last_finished()
    if audit and audit.difference_count:
        messages.error(request, _("The nightly audit found balances that differ from the ledger. See Site status."))

    disk_warning = disk_space.measure().warning
    if disk_warning:
        messages.error(request, disk_warning)

    feed_troubles = feed_status.troubles()
    if feed_troubles:
        messages.warning(request, " ".join([*feed_troubles, _("See Site status.")]))
