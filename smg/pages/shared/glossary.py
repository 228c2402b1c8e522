"""The words that the pages use, for a twelve-year-old."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Term(NamedTuple):
    name: Promise
    meaning: Promise


# A template asks for one by its key: {% term "equity" %}.
TERMS = {
    "accrued interest": Term(
        _("Accrued interest"),
        _("Interest that a bond has earned since its last coupon. The buyer pays it to the seller."),
    ),
    "bond": Term(
        _("Bond"),
        _("A loan to a company or a government. It pays you interest, and then pays you back on a set date."),
    ),
    "buying power": Term(
        _("Buying power"),
        _("The most that you can spend now: your cash, plus what you are allowed to borrow."),
    ),
    "commission": Term(
        _("Commission"),
        _("The fee that you pay for each trade."),
    ),
    "coupon": Term(
        _("Coupon"),
        _("The interest that a bond pays, twice a year."),
    ),
    "cover": Term(
        _("Cover"),
        _("To buy back shares that you sold short, which ends the bet."),
    ),
    "diversify": Term(
        _("Diversify"),
        _("To spread your money over different things, so that one piece of bad news cannot sink you."),
    ),
    "dividend": Term(
        _("Dividend"),
        _("Cash that a company pays to its owners, for each share."),
    ),
    "drawdown": Term(
        _("Drawdown"),
        _("How far a portfolio fell from its highest point before it recovered."),
    ),
    "equity": Term(
        _("Equity"),
        _("What your portfolio is worth: your cash plus your holdings, minus what you owe."),
    ),
    "ETF": Term(
        _("ETF"),
        _("A basket of many stocks that you buy and sell like a single one."),
    ),
    "index": Term(
        _("Index"),
        _("A number that follows many stocks at once, to show how the whole market is doing."),
    ),
    "limit price": Term(
        _("Limit price"),
        _("The most that you will pay, or the least that you will take. At a worse price, nothing happens."),
    ),
    "margin": Term(
        _("Margin"),
        _("Money that you borrow to buy more stock. It makes gains and losses bigger, and costs interest."),
    ),
    "margin call": Term(
        _("Margin call"),
        _("A warning that you have too little equity for what you hold. Sell some, or it is sold for you."),
    ),
    "market cap": Term(
        _("Market cap"),
        _("A company's size: the price of one share times the number of shares."),
    ),
    "minimum maintenance": Term(
        _("Minimum maintenance"),
        _("The least equity that you must have at a close to avoid a margin call."),
    ),
    "mutual fund": Term(
        _("Mutual fund"),
        _("A pool of many people's money, invested together. It is priced once a day, at the close."),
    ),
    "penny stock": Term(
        _("Penny stock"),
        _("A very cheap stock. Its price jumps about, and is easy to cheat with."),
    ),
    "realized": Term(
        _("Realized"),
        _("A gain or loss is realized once you sell. After that it cannot change."),
    ),
    "return": Term(
        _("Return"),
        _("Your gain or loss as a percent of what you started with."),
    ),
    "SEC fee": Term(
        _("SEC fee"),
        _("A tiny fee on sales, which pays for the government agency that watches the stock market."),
    ),
    "short": Term(
        _("Short"),
        _("Selling borrowed shares, hoping to buy them back for less. If the price rises, you lose."),
    ),
    "split": Term(
        _("Split"),
        _("Cutting each share into several cheaper ones, like slicing a pizza. You own just as much."),
    ),
    "stock": Term(
        _("Stock"),
        _("A small piece of a company. One piece is called a share."),
    ),
    "unrealized": Term(
        _("Unrealized"),
        _("A gain or loss on something that you still hold. It changes with the price."),
    ),
    "volatility": Term(
        _("Volatility"),
        _("How much a price or a portfolio jumps about from day to day."),
    ),
    "yield": Term(
        _("Yield"),
        _("What a bond earns each year if you buy it at today's price and keep it to the end."),
    ),
}
