import re

from django.test import Client


def test_metrics_give_the_age_of_the_last_close_and_quote(live, settings):
    def minutes():
        text = Client().get("/metrics", headers={"Authorization": "Bearer made-up"}).text
        found = dict(re.findall(r"^smg_(last_close_age|close_delay|last_quote_age)_seconds (\S+)$", text, re.MULTILINE))
        return {name: float(seconds) / 60 for name, seconds in found.items()}

    settings.METRICS_TOKEN = "made-up"
    live.at("10-01 08:00").order("buy", 10, "CALM")
    live.through("10-02 12:00").at("10-02 12:03")
    assert minutes() == {"last_close_age": 20 * 60 + 3, "close_delay": 0, "last_quote_age": 3}
    live.yahoo.status = 503
    live.tick("10-02 17:00")
    assert minutes() == {"last_close_age": 25 * 60, "close_delay": 60, "last_quote_age": 5 * 60}
