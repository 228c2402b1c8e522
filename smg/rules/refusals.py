"""Every way that an order can be refused or canceled, each with its figures.

An order's `Reason` is the broad rule, which the API shows. These codes say exactly what was wrong, and each has its
sentence in `smg.wording.refusals`.
"""

from smg.rules.facts import Code, Unit

# When the order is entered.
NOT_BEGUN = Code("not_begun", starts_on=Unit.LONG_DATE)
COMPETITION_OVER = Code("competition_over")
UNKNOWN_SYMBOL = Code("unknown_symbol", symbol=Unit.TEXT)
IS_AN_INDEX = Code("is_an_index", symbol=Unit.TEXT)
HAS_MATURED = Code("has_matured", symbol=Unit.TEXT)
NO_LONGER_TRADES = Code("no_longer_trades", symbol=Unit.TEXT)
OVER_THE_COUNTER = Code("over_the_counter", symbol=Unit.TEXT)
OTHER_EXCHANGE = Code("other_exchange", symbol=Unit.TEXT, exchange=Unit.PHRASE)
CBOE_ETFS_OFF = Code("cboe_etfs_off", symbol=Unit.TEXT)
BLOCKED = Code("blocked", symbol=Unit.TEXT)
OFF_THE_LIST = Code("off_the_list", symbol=Unit.TEXT)
LEVERAGED = Code("leveraged", symbol=Unit.TEXT)
THINLY_TRADED = Code("thinly_traded", symbol=Unit.TEXT, volume=Unit.COUNT)
BONDS_OFF = Code("bonds_off")
LOW_RATING = Code("low_rating", symbol=Unit.TEXT, rating=Unit.TEXT)
NO_RATING = Code("no_rating", symbol=Unit.TEXT)
SHORT_SELLING_OFF = Code("short_selling_off")
CANNOT_BE_SHORTED = Code("cannot_be_shorted")
STANDING_ORDERS_OFF = Code("standing_orders_off")
CANNOT_STAND = Code("cannot_stand")
NOT_A_WHOLE_STEP = Code("not_a_whole_step", symbol=Unit.TEXT, step=Unit.DOLLARS, nearest=Unit.DOLLARS)
TOO_FEW_SHARES = Code("too_few_shares", side=Unit.CHOICE, least=Unit.COUNT)

# In the preview of an order that is given in dollars.
NO_PRICE_YET = Code("no_price_yet", symbol=Unit.TEXT)
TOO_FEW_DOLLARS = Code("too_few_dollars", given=Unit.CENTS, least=Unit.FACT, needed=Unit.CENTS)

# When the order is priced.
SUSPENDED = Code("suspended", symbol=Unit.TEXT)
NOT_TRADING = Code("not_trading", symbol=Unit.TEXT)
ABOVE_LIMIT = Code("above_limit", price=Unit.PRICE, limit=Unit.PRICE)
BELOW_LIMIT = Code("below_limit", price=Unit.PRICE, limit=Unit.PRICE)
MOVED_TOO_FAR = Code("moved_too_far", price=Unit.PRICE, worst=Unit.PRICE)
PRICE_TOO_LOW = Code("price_too_low", symbol=Unit.TEXT, price=Unit.PRICE, floor=Unit.PRICE)
LAST_CLOSE_TOO_LOW = Code("last_close_too_low", symbol=Unit.TEXT, close=Unit.PRICE, floor=Unit.PRICE)
COMPANY_TOO_SMALL = Code("company_too_small", symbol=Unit.TEXT, worth=Unit.DOLLARS, floor=Unit.DOLLARS)
UNKNOWN_SIZE = Code("unknown_size", symbol=Unit.TEXT, floor=Unit.DOLLARS)
BUYING_WHILE_SHORT = Code("buying_while_short", symbol=Unit.TEXT)
SHORTING_WHILE_LONG = Code("shorting_while_long", symbol=Unit.TEXT)
MORE_THAN_HELD = Code("more_than_held", side=Unit.CHOICE, symbol=Unit.TEXT, held=Unit.FACT)
NONE_HELD = Code("none_held", side=Unit.CHOICE, symbol=Unit.TEXT)
HELD_THE_OTHER_WAY = Code("held_the_other_way", side=Unit.CHOICE, symbol=Unit.TEXT)
OVER_POSITION_CAP = Code("over_position_cap", cap=Unit.RATE, symbol=Unit.TEXT, advice=Unit.FACT)
OVER_BUYING_POWER = Code("over_buying_power", cost=Unit.CENTS, power=Unit.CENTS, advice=Unit.FACT)

# The advice that follows the last two.
LARGEST_ORDER = Code("largest_order", side=Unit.CHOICE, most=Unit.FACT)
SPREAD_YOUR_RISK = Code("spread_your_risk")
FREE_SOME_MONEY = Code("free_some_money")

# While the order waits for its price.
OVERTAKEN_BY_ACTION = Code("overtaken_by_action", action=Unit.CHOICE, symbol=Unit.TEXT)
OVERTAKEN_BY_MATURITY = Code("overtaken_by_maturity", symbol=Unit.TEXT)
OVERTAKEN_BY_BLOCK = Code("overtaken_by_block", symbol=Unit.TEXT)
CANCELED_BY_TEAM = Code("canceled_by_team")
TEAM_DISQUALIFIED = Code("team_disqualified")
CLASS_TAKEN_OUT = Code("class_taken_out")
SALE_CALLED_OFF = Code("sale_called_off")
NOTHING_TO_CLOSE = Code("nothing_to_close")

# At a standing order's last test.
EXPIRED_UNTRIGGERED = Code("expired_untriggered", side=Unit.CHOICE, symbol=Unit.TEXT, stop=Unit.PRICE, day=Unit.WEEKDAY)
EXPIRED_AT_LIMIT = Code("expired_at_limit", side=Unit.CHOICE, symbol=Unit.TEXT, limit=Unit.PRICE, day=Unit.WEEKDAY)
EXPIRED_AFTER_TRIGGER = Code(
    "expired_after_trigger", side=Unit.CHOICE, symbol=Unit.TEXT, limit=Unit.PRICE, day=Unit.WEEKDAY
)
EXPIRED_UNPRICED = Code("expired_unpriced", symbol=Unit.TEXT, day=Unit.WEEKDAY)

# After it has filled.
VOIDED = Code("voided")
CUT_TO_NOTHING = Code("cut_to_nothing")
