"""The lines of a competition's log. A line can never be changed, so none names a student, a team or a class."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from smg.rules.facts import Unit
from smg.wording.catalog import OneOf, define

# One team.
AUDITED = define("audited", _("Audited this team"))
WARNED = define("warned", _("Warned this team"))
DISQUALIFIED = define("disqualified", _("Disqualified this team"))
REINSTATED = define("reinstated", _("Reinstated this team"))
RENAMED = define("renamed", _("Renamed this team"))
ADDED_TEAM = define("added_team", _("Added this team, of {students}"), students=Unit.COUNT)
CHANGED_STUDENTS = define(
    "changed_students",
    _("Changed this team's students: {joined} joined and {left} left"),
    joined=Unit.COUNT,
    left=Unit.COUNT,
)
DISMISSED_FLAG = define(
    "dismissed_flag",
    OneOf(
        "kind",
        windfall=_("Dismissed a flag on team {team}: Gains from one suspicious price or action"),
        volume=_("Dismissed a flag on team {team}: A large order for the day's volume"),
        copying=_("Dismissed a flag on team {team}: Nearly identical trading"),
    ),
    kind=Unit.CHOICE,
    team=Unit.TEXT,
)

# Classes and teachers.
TOOK_CLASS_OUT = define(
    "took_class_out",
    _("Took out a class taught by {teacher}. Teams in it: {teams}"),
    teacher=Unit.ADULT,
    teams=Unit.COUNT,
)
BROUGHT_CLASS_BACK = define("brought_class_back", _("Brought back a class taught by {teacher}"), teacher=Unit.ADULT)
HANDED_CLASS_OVER = define("handed_class_over", _("Handed a class to {teacher}"), teacher=Unit.ADULT)
REMOVED_TEACHER = define("removed_teacher", _("Removed {teacher} from the program"), teacher=Unit.ADULT)

# The competition's terms.
LOCKED_TEAMS = define("locked_teams", _("Locked the teams"))
UNLOCKED_TEAMS = define("unlocked_teams", _("Unlocked the teams"))
LIMITED_TEAM_SIZE = define(
    "limited_team_size",
    lambda figures: ngettext("Limited teams to {most} student", "Limited teams to {most} students", figures["most"]),
    most=Unit.COUNT,
)
LIFTED_TEAM_SIZE = define("lifted_team_size", _("Lifted the limit on a team's size"))
CHANGED_SHORT_LIST = define("changed_short_list", _("Changed the short list. Names on it: {count}"), count=Unit.COUNT)
DROPPED_SHORT_LIST = define("dropped_short_list", _("Dropped the short list"))
ALLOWED_BONDS = define("allowed_bonds", _("Switched bonds on"))
ALLOWED_STANDING_ORDERS = define("allowed_standing_orders", _("Switched standing orders on"))
MOVED_LAST_DAY = define("moved_last_day", _("Moved the last day from {old} to {new}"), old=Unit.DATE, new=Unit.DATE)
CHANGED_AWARD_CONDITIONS = define(
    "changed_award_conditions", _("Changed the conditions for awards: {changes}"), changes=Unit.ITEMS
)
AWARD_CONDITION = define(
    "award_condition",
    OneOf(
        "setting",
        first_trade_by_week=_("first trade by week, from {old} to {new}"),
        min_trades=_("fewest trades, from {old} to {new}"),
        min_holdings=_("different holdings at once, from {old} to {new}"),
        holdings_by_week=_("those holdings by week, from {old} to {new}"),
        award_places=_("places in each list, from {old} to {new}"),
    ),
    setting=Unit.CHOICE,
    old=Unit.TEXT,
    new=Unit.TEXT,
)
PUBLISHED = define("published", _("Published the results"))

# Securities.
ADDED_SECURITY = define("added_security", _("Added {symbol}"), symbol=Unit.TEXT)
SUSPENDED = define("suspended_security", _("Suspended {symbol}"), symbol=Unit.TEXT)
ENDED_SUSPENSION = define(
    "ended_suspension", _("Ended the suspension of {symbol}: {resolution}"), symbol=Unit.TEXT, resolution=Unit.FACT
)
FORCED_SALE = define("forced_sale", _("Blocked {symbol}, and forced its sale"), symbol=Unit.TEXT)
ORDERED_POSITION_CLOSED = define(
    "ordered_position_closed", _("Ordered the position in {symbol} closed"), symbol=Unit.TEXT
)
CALLED_SALE_OFF = define("called_sale_off", _("Called off the forced sale of {symbol}"), symbol=Unit.TEXT)

# Corrections to prices and corporate actions.
CORRECTED_OPEN = define(
    "corrected_open",
    _("Corrected {symbol}'s open to {open} on {day}"),
    symbol=Unit.TEXT,
    open=Unit.PRICE,
    day=Unit.DATE,
)
CORRECTED_CLOSE = define(
    "corrected_close",
    _("Corrected {symbol}'s close to {close} on {day}"),
    symbol=Unit.TEXT,
    close=Unit.PRICE,
    day=Unit.DATE,
)
CORRECTED_OPEN_AND_CLOSE = define(
    "corrected_open_and_close",
    _("Corrected {symbol}'s open to {open} and close to {close} on {day}"),
    symbol=Unit.TEXT,
    open=Unit.PRICE,
    close=Unit.PRICE,
    day=Unit.DATE,
)
ADDED_ACTION = define(
    "added_action",
    _("Added an action for {symbol} on {day}: {action}"),
    symbol=Unit.TEXT,
    day=Unit.DATE,
    action=Unit.FACT,
)
REMOVED_ACTION = define(
    "removed_action",
    OneOf(
        "kind",
        dividend=_("Removed the dividend of {symbol} on {day}"),
        spinoff=_("Removed the spinoff of {symbol} on {day}"),
        exchange=_("Removed the exchange of {symbol} on {day}"),
        cash_out=_("Removed the cash-out of {symbol} on {day}"),
        split=_("Removed the split of {symbol} on {day}"),
        rename=_("Removed the rename of {symbol} on {day}"),
    ),
    kind=Unit.CHOICE,
    symbol=Unit.TEXT,
    day=Unit.DATE,
)
APPLIED_LATE_SPLIT = define(
    "applied_late_split",
    _("Applied {symbol}'s {new}-for-{old} split of {day}"),
    symbol=Unit.TEXT,
    new=Unit.TEXT,
    old=Unit.TEXT,
    day=Unit.DATE,
)
PAID_LATE_DIVIDEND = define(
    "paid_late_dividend",
    _("Paid {symbol}'s dividend of {amount} a share of {day}"),
    symbol=Unit.TEXT,
    amount=Unit.PRICE,
    day=Unit.DATE,
)

# Corrections to one trade.
_ORDER = {"side": Unit.CHOICE, "quantity": Unit.COUNT, "symbol": Unit.TEXT}
VOIDED_TRADE = define(
    "voided_trade",
    OneOf(
        "side",
        buy=_("Voided the order of {day} to buy {quantity} {symbol}"),
        sell=_("Voided the order of {day} to sell {quantity} {symbol}"),
        short=_("Voided the order of {day} to short {quantity} {symbol}"),
        cover=_("Voided the order of {day} to cover {quantity} {symbol}"),
    ),
    **_ORDER,
    day=Unit.DATE,
)
RESTORED_TRADE = define(
    "restored_trade",
    OneOf(
        "side",
        buy=_("Restored the order of {day} to buy {quantity} {symbol}"),
        sell=_("Restored the order of {day} to sell {quantity} {symbol}"),
        short=_("Restored the order of {day} to short {quantity} {symbol}"),
        cover=_("Restored the order of {day} to cover {quantity} {symbol}"),
    ),
    **_ORDER,
    day=Unit.DATE,
)
REPRICED_TRADE = define(
    "repriced_trade",
    OneOf(
        "side",
        buy=_("Repriced to {price} the order of {day} to buy {quantity} {symbol}"),
        sell=_("Repriced to {price} the order of {day} to sell {quantity} {symbol}"),
        short=_("Repriced to {price} the order of {day} to short {quantity} {symbol}"),
        cover=_("Repriced to {price} the order of {day} to cover {quantity} {symbol}"),
    ),
    **_ORDER,
    day=Unit.DATE,
    price=Unit.PRICE,
)

# What a correction did to one team.
RESTATED = define("restated", _("{correction}. {effects}"), correction=Unit.FACT, effects=Unit.SENTENCES)
EQUITY_CHANGED = define(
    "equity_changed", _("Equity went from {before} to {after}."), before=Unit.CENTS, after=Unit.CENTS
)
ORDER_CUT = define(
    "order_cut",
    OneOf(
        "side",
        buy=_("An order to buy {quantity} {symbol} was cut to {left}."),
        sell=_("An order to sell {quantity} {symbol} was cut to {left}."),
        short=_("An order to short {quantity} {symbol} was cut to {left}."),
        cover=_("An order to cover {quantity} {symbol} was cut to {left}."),
    ),
    **_ORDER,
    left=Unit.COUNT,
)
FILL_STANDS = define(
    "fill_stands",
    _("A trade in {symbol} stands, though the right prices would not have met its stop or limit then."),
    symbol=Unit.TEXT,
)

# Reasons that the site gives, where no person typed one.
CLASS_CHANGED = define("class_changed", _("A change to the class."))
REPORTED_LATE = define("reported_late", _("The feed reported it late."))
NO_LONGER_SHARED = define("no_longer_shared", _("The class is no longer shared."))
