"""What went wrong with the price feed or with building a market, and what was done to a downloaded price file."""

from collections.abc import Callable

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from smg.rules.facts import Code, Unit
from smg.wording.catalog import define

# Why the feed gave no answer. `source` is its name, such as Yahoo.
SOURCES_OWN_WORDS = define("feed_own_words", "{text}", text=Unit.TEXT)  # from a source that a site wrote itself
OVER_BUDGET = define("feed_over_budget", _("The site has used its share of requests to the price feed for now"))
TOO_MANY_SEARCHES = define("feed_too_many_searches", _("Too many new searches at once"))
TOO_MANY_WAITING = define("feed_too_many_waiting", _("Too many look-ups are waiting for the feed"))
TOO_SLOW = define("feed_too_slow", _("The feed did not answer within {seconds} seconds"), seconds=Unit.TEXT)
NO_BENCHMARK = define("feed_no_benchmark", _("The feed has no prices for the benchmark"))
NO_PRICES = define("feed_no_prices", _("The feed has no prices for {symbol}"), symbol=Unit.TEXT)
PROFILE_WITHOUT_PRICES = define(
    "feed_profile_without_prices", _("The feed knows {symbol}, but gave no prices for it"), symbol=Unit.TEXT
)
PRICES_WITHOUT_PROFILE = define(
    "feed_prices_without_profile", _("The feed has prices for {symbol}, but does not say what it is"), symbol=Unit.TEXT
)
RATE_LIMITED = define("feed_rate_limited", _("{source} is limiting our requests"), source=Unit.TEXT)
UNKNOWN_SYMBOL = define("feed_unknown_symbol", _("{source} has nothing under that symbol"), source=Unit.TEXT)
ERROR_REPLY = define(
    "feed_error_reply", _("{source} answered with an error ({detail})"), source=Unit.TEXT, detail=Unit.TEXT
)
UNUSABLE_REPLY = define(
    "feed_unusable_reply", _("{source} gave no usable answer ({detail})"), source=Unit.TEXT, detail=Unit.TEXT
)
UNREADABLE_REPLY = define(
    "feed_unreadable_reply", _("{source}'s answer could not be read ({detail})"), source=Unit.TEXT, detail=Unit.TEXT
)
UNREACHABLE = define(
    "feed_unreachable", _("{source} could not be reached ({detail})"), source=Unit.TEXT, detail=Unit.TEXT
)
NO_SEARCH_RESULTS = define(
    "feed_no_search_results", _("{source}'s answer to a search had no list of results"), source=Unit.TEXT
)
NO_PRICES_OR_REASON = define(
    "feed_no_prices_or_reason", _("{source}'s answer had neither prices nor a reason"), source=Unit.TEXT
)
KEY_REFUSED = define(
    "feed_key_refused", _("{source} does not accept the key in {variable}"), source=Unit.TEXT, variable=Unit.TEXT
)
NOT_IN_PLAN = define(
    "feed_not_in_plan", _("This {source} plan does not include the data that was asked for"), source=Unit.TEXT
)
NO_CERTIFICATE_FILE = define(
    "feed_no_certificate_file",
    _("{variable} should name a file of certificates, but there is none at {path}"),
    variable=Unit.TEXT,
    path=Unit.TEXT,
)
CERTIFICATE_NOT_TRUSTED = define(
    "feed_certificate_not_trusted",
    _(
        "{source}'s certificate is not trusted here, most likely because a web filter re-signs secure traffic. "
        "Add the filter's root certificate to this system, or set SSL_CERT_FILE to its PEM file, and restart. "
        "If there is no filter, check this computer's date"
    ),
    source=Unit.TEXT,
)

# Why a replay could not be fetched, or lacks one of its symbols.
NO_PRICES_TO_BUILD_FROM = define("build_no_prices", _("The feed has no prices for these symbols and dates."))
NOTHING_TRADES_TODAY = define(
    "left_out_unknown", _("{symbol} was left out: nothing trades under this symbol today."), symbol=Unit.TEXT
)
NOT_LISTED = define(
    "left_out_not_listed", _("{symbol} was left out: it is not listed on Nasdaq or the NYSE."), symbol=Unit.TEXT
)
NO_PRICES_IN_DATES = define(
    "left_out_no_prices", _("{symbol} was left out: it has no prices in those dates."), symbol=Unit.TEXT
)
FEED_FAILED_ON_SYMBOL = define(
    "left_out_feed_failed", _("{symbol} was left out: the feed could not serve it."), symbol=Unit.TEXT
)


def _about_days(name: str, sentence: Callable[[int], str]) -> Code:
    """A note about one day, or about `count` days between two."""
    return define(name, lambda figures: sentence(figures["count"]), count=Unit.COUNT, first=Unit.DATE, last=Unit.DATE)


# What was filled in or left out when a download was read.
TOO_FEW_PRICES = define(
    "download_too_few_prices", _("Left out, with prices for fewer than two trading days: {symbols}."), symbols=Unit.TEXT
)
UNNAMED_TOO_FEW_PRICES = define(
    "download_unnamed_too_few_prices", _("Left out, with prices for fewer than two trading days: a security.")
)
ONLY_CLOSES = define(
    "download_only_closes", _("It has only closing prices, so it trades as a mutual fund does, at the close.")
)
ADJUSTED_FOR_DIVIDENDS = define(
    "download_adjusted_for_dividends", _("Its prices are adjusted for its dividends, so they are not paid again.")
)
EXCHANGE_WAS_CLOSED = _about_days(
    "download_exchange_was_closed",
    lambda count: ngettext(
        "Left out, as the exchange's calendar has no trading then: {first}.",
        "Left out, as the exchange's calendar has no trading then: {count} days from {first} to {last}.",
        count,
    ),
)
NO_CLOSE = _about_days(
    "download_no_close",
    lambda count: ngettext(
        "There is no close for {first}, so nothing trades then.",
        "There is no close for {count} days from {first} to {last}, so nothing trades then.",
        count,
    ),
)
DIVIDENDS_WORKED_OUT = _about_days(
    "download_dividends_worked_out",
    lambda count: ngettext(
        "Dividends are worked out from its adjusted closes, for {first}.",
        "Dividends are worked out from its adjusted closes, for {count} days from {first} to {last}.",
        count,
    ),
)
NO_OPEN = _about_days(
    "download_no_open",
    lambda count: ngettext(
        "The open is missing for {first}, so the previous close is used.",
        "The open is missing for {count} days from {first} to {last}, so the previous close is used.",
        count,
    ),
)
NO_FIRST_OPEN = define(
    "download_no_first_open", _("{missing} The first day has none, and opens at its own close."), missing=Unit.FACT
)
