"""What the operator sees."""

import re

from django.test import Client

from tests.support.cast import browser_of


def site_status(cast):
    cast.other_teacher.is_operator = True
    cast.other_teacher.save()
    return " ".join(browser_of(cast.other_teacher).get("/site/").text.split())


def metrics(settings):
    settings.METRICS_TOKEN = "made-up"
    text = Client().get("/metrics", headers={"Authorization": "Bearer made-up"}).text
    return {name: float(value) for name, value in re.findall(r"^(smg_.*) (\S+)$", text, re.MULTILINE)}
