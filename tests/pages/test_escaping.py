from smg.trading.models import Team
from tests.support.cast import browser_of


def test_users_text_stays_text(cast):
    attack = "<script>alert(1)</script>"
    Team.objects.update(name=attack)
    order = cast.go("10-05 10:00").order("buy", 10, "CALM", note=attack)
    cast.order("buy", 10, "<script>")
    team = f"/teams/{cast.go('10-06 16:00').otters.pk}/"
    competition = f"/competitions/{cast.competition.pk}/"
    for url in (
        team,
        f"{team}history/",
        f"{team}orders/",
        f"/orders/{order.pk}/",
        competition,
        f"{competition}rankings/",
    ):
        page = browser_of(cast.teacher).get(url).text
        assert "&lt;script&gt;" in page
        assert "<script>" not in page.lower()
