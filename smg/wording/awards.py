"""The titles of award lists."""

from django.utils.translation import gettext_lazy as _

from smg.rules.facts import Unit
from smg.wording.catalog import define

OVERALL = define("overall_award", _("Overall"))
IN_DIVISION = define("division_award", _("Division: {name}"), name=Unit.TEXT)
IN_REGION = define("region_award", _("Region: {name}"), name=Unit.TEXT)
ONE_PER_SCHOOL = define("one_per_school_award", _("One per school"))
BY_SHARPE_RATIO = define("sharpe_award", _("Return for the risk taken (Sharpe ratio)"))
