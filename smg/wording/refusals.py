"""Why an order was refused or canceled. Each sentence tells a student what is wrong, and what would work."""

from django.utils.translation import gettext_lazy as _

from smg.rules import refusals
from smg.wording.catalog import OneOf, add

# When the order is entered.
add(refusals.NOT_BEGUN, _("The competition has not begun. You can trade from {starts_on}."))
add(
    refusals.COMPETITION_OVER,
    _("The competition is over, so there is no more trading. You can still see your results."),
)
add(refusals.UNKNOWN_SYMBOL, _("Nothing in this market trades as {symbol}. Search by the company's name."))
add(refusals.IS_AN_INDEX, _("{symbol} is an index, which only measures the market. Look for an ETF that follows it."))
add(refusals.HAS_MATURED, _("{symbol} has matured and no longer trades. Choose something else."))
add(refusals.NO_LONGER_TRADES, _("{symbol} was bought out or closed down and no longer trades. Choose something else."))
add(
    refusals.OVER_THE_COUNTER,
    _("{symbol} trades over the counter. Choose something listed on Nasdaq or the New York Stock Exchange."),
)
add(
    refusals.OTHER_EXCHANGE,
    _("{symbol} trades on {exchange}. Choose something listed on Nasdaq or the New York Stock Exchange."),
)
add(
    refusals.CBOE_ETFS_OFF,
    _(
        "{symbol} is an ETF listed on Cboe, and the setting “Allow ETFs listed on Cboe” (cboe_etfs) is off in this "
        "competition. Choose an ETF on Nasdaq or the New York Stock Exchange, or ask your teacher about that setting."
    ),
)
add(
    refusals.BLOCKED,
    _("{symbol} is blocked in this competition. You can close what you hold, or choose something else."),
)
add(refusals.OFF_THE_LIST, _("{symbol} is not on the list for this game. Pick something from the Market page."))
add(
    refusals.LEVERAGED,
    _(
        "{symbol} is not allowed, because it is a leveraged or inverse ETF, which swings far more than the market. "
        "Choose something else."
    ),
)
add(
    refusals.THINLY_TRADED,
    _(
        "{symbol} is not allowed, because fewer than {volume} of its shares trade on an average day. "
        "Choose something else."
    ),
)
add(refusals.BONDS_OFF, _("This competition does not trade bonds. Choose a stock, an ETF or a fund."))
add(refusals.LOW_RATING, _("{symbol} is rated {rating}. Choose a Treasury, or a bond rated BBB or better."))
add(refusals.NO_RATING, _("{symbol} has no rating. Choose a Treasury, or a bond rated BBB or better."))
add(refusals.SHORT_SELLING_OFF, _("This competition has no short selling. You can buy, and sell what you own."))
add(refusals.CANNOT_BE_SHORTED, _("Funds and bonds cannot be sold short. Only stocks and ETFs can."))
add(
    refusals.STANDING_ORDERS_OFF,
    _("This competition has no stops or orders that wait. Place the order without a stop or a last day."),
)
add(
    refusals.CANNOT_STAND,
    _("Only an order for a stock or an ETF can have a stop or wait. Place this one without a stop or a last day."),
)
add(refusals.NOT_A_WHOLE_STEP, _("{symbol} trades in steps of {step} of face value. Try {nearest}."))
add(
    refusals.TOO_FEW_SHARES,
    OneOf(
        "side",
        buy=_("The smallest order to buy is {least} shares. Try {least} or more."),
        short=_("The smallest order to short is {least} shares. Try {least} or more."),
    ),
)

# In the preview of an order that is given in dollars.
add(refusals.NO_PRICE_YET, _("{symbol} has no price yet. Try again on another day."))
add(
    refusals.TOO_FEW_DOLLARS, _("{given} is not enough for the smallest order, which is {least}. Try {needed} or more.")
)

# When the order is priced.
add(refusals.SUSPENDED, _("Trading in {symbol} is suspended while it is checked. Try another day."))
add(refusals.NOT_TRADING, _("{symbol} was not trading, so it had no price. Try again on another day."))
add(
    refusals.ABOVE_LIMIT,
    _("The price of {price} is above your limit of {limit}. An order gets one try. Use a higher limit, or none."),
)
add(
    refusals.BELOW_LIMIT,
    _("The price of {price} is below your limit of {limit}. An order gets one try. Use a lower limit, or none."),
)
add(
    refusals.MOVED_TOO_FAR,
    _(
        "The price moved to {price}, past the {worst} that your ticket allowed. "
        "Look at the new price, and try again if you still want it."
    ),
)
add(
    refusals.PRICE_TOO_LOW,
    _(
        "{symbol} costs {price}, which makes it a penny stock. "
        "Choose one whose price and last close are both {floor} or more."
    ),
)
add(
    refusals.LAST_CLOSE_TOO_LOW,
    _(
        "{symbol} last closed at {close}, which makes it a penny stock. "
        "Choose one whose price and last close are both {floor} or more."
    ),
)
add(
    refusals.COMPANY_TOO_SMALL,
    _("{symbol} is too small: all its shares together are worth {worth}. Choose a company worth at least {floor}."),
)
add(refusals.UNKNOWN_SIZE, _("{symbol} is of unknown size. Choose a company worth at least {floor}."))
add(refusals.BUYING_WHILE_SHORT, _("You are short {symbol}. Use Cover to buy those shares back."))
add(refusals.SHORTING_WHILE_LONG, _("You own {symbol}. Sell all of it before you sell it short."))
add(
    refusals.MORE_THAN_HELD,
    OneOf(
        "side",
        sell=_("You own only {held} of {symbol}. You can sell that much or less."),
        cover=_("You are short only {held} of {symbol}. You can cover that much or less."),
    ),
)
add(
    refusals.NONE_HELD,
    OneOf(
        "side",
        sell=_("You do not own any {symbol}. Holdings lists what you can sell."),
        cover=_("You are not short {symbol}. Cover only closes a short sale."),
    ),
)
add(
    refusals.HELD_THE_OTHER_WAY,
    OneOf(
        "side",
        sell=_("You do not own any {symbol}. Use Cover to close your short."),
        cover=_("You are not short {symbol}. Use Sell for shares that you own."),
    ),
)
add(
    refusals.OVER_POSITION_CAP,
    _("No more than {cap} of your equity may be in {symbol}, and this order goes over that. {advice}"),
)
add(refusals.OVER_BUYING_POWER, _("This order needs {cost} with fees, and your buying power is {power}. {advice}"))

# The advice that follows the last two.
add(
    refusals.LARGEST_ORDER,
    OneOf(
        "side",
        buy=_("At this price you can buy up to {most}."),
        short=_("At this price you can short up to {most}."),
    ),
)
add(refusals.SPREAD_YOUR_RISK, _("Choose something else to spread your risk."))
add(refusals.FREE_SOME_MONEY, _("Sell or cover something first, or choose something cheaper."))

# While the order waits for its price.
add(
    refusals.OVERTAKEN_BY_ACTION,
    OneOf(
        "action",
        split=_(
            "{symbol} had a reverse split before this order was priced. Check your holdings before you place another."
        ),
        spinoff=_(
            "{symbol} spun off another company before this order was priced. "
            "Check your holdings before you place another."
        ),
        exchange=_(
            "{symbol} merged into another company before this order was priced. "
            "Check your holdings before you place another."
        ),
        cash_out=_(
            "{symbol} was bought out or closed down before this order was priced. "
            "Check your holdings before you place another."
        ),
    ),
)
add(
    refusals.OVERTAKEN_BY_MATURITY,
    _("{symbol} matured before this order was priced. Check your holdings before you place another."),
)
add(refusals.OVERTAKEN_BY_BLOCK, _("{symbol} was blocked before this order was priced."))
add(refusals.CANCELED_BY_TEAM, _("Canceled by your team."))
add(refusals.TEAM_DISQUALIFIED, _("Your team was disqualified before this order was priced."))
add(refusals.CLASS_TAKEN_OUT, _("Your class was taken out of the competition before this order was priced."))
add(refusals.SALE_CALLED_OFF, _("Whoever runs the competition called this sale off."))
add(refusals.NOTHING_TO_CLOSE, _("The position was closed already, so there was nothing to trade."))

# At a standing order's last test.
NEVER_FELL = _(
    "This order expired on {day}. {symbol} was above your stop each time it was tested. Your stop was {stop}."
)
NEVER_ROSE = _(
    "This order expired on {day}. {symbol} was below your stop each time it was tested. Your stop was {stop}."
)
add(
    refusals.EXPIRED_UNTRIGGERED,
    OneOf("side", sell=NEVER_FELL, short=NEVER_FELL, buy=NEVER_ROSE, cover=NEVER_ROSE),
)
STAYED_BELOW = _("This order expired on {day}. {symbol} was below your limit of {limit} each time it was tested.")
STAYED_ABOVE = _("This order expired on {day}. {symbol} was above your limit of {limit} each time it was tested.")
add(
    refusals.EXPIRED_AT_LIMIT,
    OneOf("side", sell=STAYED_BELOW, short=STAYED_BELOW, buy=STAYED_ABOVE, cover=STAYED_ABOVE),
)
FELL_PAST = _("This order expired on {day}. {symbol} reached your stop, but then stayed below your limit of {limit}.")
ROSE_PAST = _("This order expired on {day}. {symbol} reached your stop, but then stayed above your limit of {limit}.")
add(refusals.EXPIRED_AFTER_TRIGGER, OneOf("side", sell=FELL_PAST, short=FELL_PAST, buy=ROSE_PAST, cover=ROSE_PAST))
add(refusals.EXPIRED_UNPRICED, _("This order expired on {day}. {symbol} had no price while it waited."))

# After it has filled.
add(refusals.VOIDED, _("This trade was voided."))
add(refusals.CUT_TO_NOTHING, _("After a correction this trade is no longer possible, so it was undone."))
