"""Why a price or an action is doubted: the evidence for a suspension, and for a question about a draft market."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from smg.rules.facts import Figures, Unit
from smg.wording.catalog import OneOf, define
from smg.wording.settlements import takes_an


def _a_split(figures: Figures) -> str:
    if takes_an(figures["new"]):
        # Translators: English needs "an" before eight, eleven and eighteen.
        return gettext("an {new}-for-{old} split")
    return gettext("a {new}-for-{old} split")


A_SPLIT = define("a_split", _a_split, new=Unit.TEXT, old=Unit.TEXT)
EVIDENCE = define("evidence", "{sentences}", sentences=Unit.SENTENCES)

# One step in price. `source` says whether a file or the feed gave it.
PRICE_MOVED = define("price_moved", _("The price went from {before} to {after}."), before=Unit.PRICE, after=Unit.PRICE)
JUMP = define(
    "unexplained_jump",
    _("The price went from {before} to {after}, and no split or dividend explains it."),
    before=Unit.PRICE,
    after=Unit.PRICE,
)
UNREPORTED_SPLIT = define(
    "unreported_split",
    OneOf(
        "source",
        file=_("The price went from {before} to {after}, which looks like a split, but the file reports none."),
        feed=_("The price went from {before} to {after}, which looks like a split, but the feed reports none."),
    ),
    source=Unit.CHOICE,
    before=Unit.PRICE,
    after=Unit.PRICE,
)
SPLIT_LIKE_A_SPIN_OFF = define(
    "split_like_a_spin_off",
    OneOf(
        "source",
        file=_("The file reports {split}, which usually means a spin-off."),
        feed=_("The feed reports {split}, which usually means a spin-off."),
    ),
    source=Unit.CHOICE,
    split=Unit.FACT,
)
UNUSUAL_SPLIT = define(
    "unusual_split",
    OneOf(
        "source",
        file=_("The file reports {split}, which is an unusual ratio."),
        feed=_("The feed reports {split}, which is an unusual ratio."),
    ),
    source=Unit.CHOICE,
    split=Unit.FACT,
)
SPLIT_NOT_IN_THE_PRICE = define(
    "split_not_in_the_price",
    OneOf(
        "source",
        file=_("The file reports {split}, without a matching price."),
        feed=_("The feed reports {split}, without a matching price."),
    ),
    source=Unit.CHOICE,
    split=Unit.FACT,
)
LARGE_DIVIDEND = define(
    "very_large_dividend",
    OneOf(
        "source",
        file=_("The file reports a very large dividend of {dividend} a share, which may be 100 times too much."),
        feed=_("The feed reports a very large dividend of {dividend} a share, which may be 100 times too much."),
    ),
    source=Unit.CHOICE,
    dividend=Unit.PRICE,
)
DIVIDEND_WITH_A_SPLIT = define(
    "dividend_with_a_split",
    OneOf(
        "source",
        file=_(
            "The file reports a dividend of {dividend} a share with {split}, "
            "and does not say whether that is for an old share or a new one."
        ),
        feed=_(
            "The feed reports a dividend of {dividend} a share with {split}, "
            "and does not say whether that is for an old share or a new one."
        ),
    ),
    source=Unit.CHOICE,
    dividend=Unit.PRICE,
    split=Unit.FACT,
)
SPIN_OFF_TWICE = define(
    "spin_off_reported_twice",
    OneOf(
        "source",
        file=_("The file reports one spin-off twice: as {split}, and as a dividend of {dividend} a share."),
        feed=_("The feed reports one spin-off twice: as {split}, and as a dividend of {dividend} a share."),
    ),
    source=Unit.CHOICE,
    split=Unit.FACT,
    dividend=Unit.PRICE,
)

# Only on the live market.
SILENT = define(
    "stopped_trading",
    _("It last traded at {price}, three trading days before. It was probably bought."),
    price=Unit.PRICE,
)
SYMBOL_REUSED = define(
    "symbol_reused",
    _(
        "Another company now trades under its symbol. It last traded at {price}. "
        "If it trades on under a new symbol, whoever runs the site can enter that."
    ),
    price=Unit.PRICE,
)
LATE_SPLIT = define(
    "split_being_applied", _("The feed has reported {split} late. It is being applied."), split=Unit.FACT
)
RESUMES_IF_CONFIRMED = define("resumes_if_confirmed", _("It resumes by itself if the next day's prices agree."))
RESUMES_IF_EXPLAINED = define(
    "resumes_if_explained", _("It resumes by itself only if the feed reports the split, or the price goes back.")
)
