"""What Long Run's debrief draws with: `{% load long_run_debrief %}`."""

from django import template

from games.pages.long_run.dashboard_figures import in_dollars

register = template.Library()
register.filter(in_dollars)
