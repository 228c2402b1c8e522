"""What a student's page of Long Run draws with: `{% load long_run %}`. Each tag takes the seat's view."""

from django import template
from django.utils.safestring import SafeString

from games.engine.game import View
from games.pages.long_run import dashboard, dashboard_choices, dashboard_news
from games.pages.templatetags.boards import does

register = template.Library()

register.simple_tag(dashboard.wealth_of)
register.simple_tag(dashboard_news.market_news)
register.simple_tag(dashboard_news.own_news)
register.simple_tag(dashboard_choices.choices_of)
register.simple_tag(dashboard_choices.summary_of)


@register.simple_tag
def gets_out(view: View) -> SafeString:
    """The attributes of a button that moves all that is held, and all new money, to Savings."""
    split = {investment.key: 0 for investment in view["investments"]} | {"savings": 100}
    return does("plan", "moves", sell="all", **split)
