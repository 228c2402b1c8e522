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
    "costs": Term(
        _("Costs"),
        _("Everything that a company spent to run its business, such as pay, supplies, interest and taxes."),
    ),
    "coupon": Term(
        _("Coupon"),
        _("The interest that a bond pays, twice a year."),
    ),
    "cover": Term(
        _("Cover"),
        _("To buy back shares that you sold short, which ends the bet."),
    ),
    "debt": Term(
        _("Debt"),
        _("Money that a company has borrowed, and must pay back with interest."),
    ),
    "debt to revenue": Term(
        _("Debt to revenue"),
        _("What a company owes, next to a year of its sales. At 200%, it owes two years of sales."),
    ),
    "diversify": Term(
        _("Diversify"),
        _("To spread your money over different things, so that one piece of bad news cannot sink you."),
    ),
    "dividend": Term(
        _("Dividend"),
        _("Cash that a company pays to its owners, for each share."),
    ),
    "dividend yield": Term(
        _("Dividend yield"),
        _("A year of dividends, as a percent of the price. $2 a year on a $50 share is 4%."),
    ),
    "drawdown": Term(
        _("Drawdown"),
        _("How far a portfolio fell from its highest point before it recovered."),
    ),
    "earnings per share": Term(
        _("Earnings per share"),
        _("A company's profit, divided by its number of shares. It is one share's piece of the profit."),
    ),
    "equity": Term(
        _("Equity"),
        _("What your portfolio is worth: your cash plus your holdings, minus what you owe."),
    ),
    "ETF": Term(
        _("ETF"),
        _("A basket of many stocks that you buy and sell like a single one."),
    ),
    "ex-date": Term(
        _("Dividend day"),
        _("The first day on which a buyer misses a dividend. The price drops by about as much that morning."),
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
    "P/E": Term(
        _("P/E"),
        _("The price, divided by a year's earnings per share. At 20, you pay $20 for each $1 of yearly profit."),
    ),
    "penny stock": Term(
        _("Penny stock"),
        _("A very cheap stock. Its price jumps about, and is easy to cheat with."),
    ),
    "profit": Term(
        _("Profit"),
        _("What is left of a company's revenue after its costs. If the costs were larger, it is a loss."),
    ),
    "quarter": Term(
        _("Quarter"),
        _("Three months, which is a quarter of a year."),
    ),
    "realized": Term(
        _("Realized"),
        _("A gain or loss is realized once you sell. After that it cannot change."),
    ),
    "results": Term(
        _("Results"),
        _("A company's report on its last three months: what it sold, what it spent and what was left."),
    ),
    "return": Term(
        _("Return"),
        _("Your gain or loss as a percent of what you started with."),
    ),
    "revenue": Term(
        _("Revenue"),
        _("All the money that a company took in from its customers, before paying any costs. Also called sales."),
    ),
    "revenue growth": Term(
        _("Revenue growth"),
        _("How much more a company sold in its latest quarter than in the same quarter a year before."),
    ),
    "SEC fee": Term(
        _("SEC fee"),
        _("A tiny fee on sales, which pays for the government agency that watches the stock market."),
    ),
    "sector": Term(
        _("Sector"),
        _("A group of companies in the same kind of business, such as energy or health."),
    ),
    "short": Term(
        _("Short"),
        _("Selling borrowed shares, hoping to buy them back for less. If the price rises, you lose."),
    ),
    "split": Term(
        _("Split"),
        _("Cutting each share into several cheaper ones, like slicing a pizza. You own just as much."),
    ),
    "standing order": Term(
        _("Standing order"),
        _("An order that waits for its price, for days if need be. If the price never comes, it expires."),
    ),
    "stock": Term(
        _("Stock"),
        _("A small piece of a company. One piece is called a share."),
    ),
    "stop": Term(
        _("Stop"),
        _("An order to sell if the price falls to a level, or to buy if it rises to one. The price can jump past it."),
    ),
    "stop-limit": Term(
        _("Stop-limit"),
        _("A stop that will not trade at a price worse than your limit. It may never trade at all."),
    ),
    "trailing stop": Term(
        _("Trailing stop"),
        _("A stop that follows the price while it moves your way, and stays put when the price turns back."),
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
