"""What a student's page of Long Run draws with: `{% load long_run %}`. Each tag takes the seat's view."""

from django import template

from games.pages.long_run import dashboard, dashboard_choices, dashboard_news

register = template.Library()

register.simple_tag(dashboard.wealth_of)
register.simple_tag(dashboard_news.market_news)
register.simple_tag(dashboard_news.own_news)
register.simple_tag(dashboard_choices.choices_of)
register.simple_tag(dashboard_choices.summary_of)
