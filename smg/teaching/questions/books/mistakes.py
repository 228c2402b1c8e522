"""The mistakes that students make, each with what the student is told. A class's results count them by name."""

from decimal import Decimal

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from smg.teaching.questions.question import Option


class Mistake(TextChoices):
    # Trades and fees.
    NO_FEE = "no_fee", _("That leaves out the fee.")
    FEE_TAKEN_OFF = "fee_taken_off", _("That takes the fee off. A fee adds to what you pay.")
    FEE_ADDED = "fee_added", _("That adds the fee. A fee is money that goes out.")
    FEE_ON_EACH_SHARE = (
        "fee_on_each_share",
        _("That counts the fee for each share. You pay it once for the whole trade."),
    )
    ONE_SHARE = "one_share", _("That is for just one share.")
    ALL_SHARES = "all_shares", _("That is for all the shares, not for each one.")
    CASH_WRONG_WAY = "cash_wrong_way", _("Cash goes down when you buy, and up when you sell.")
    TRADE_NOT_CASH = "trade_not_cash", _("That is the size of the trade, not the cash that is left.")
    ONE_TRADE = "one_trade", _("That is the fee for just one trade.")
    ONLY_BUYS = "only_buys", _("That counts only the buys. Selling has a fee too.")
    FEES_OVER_START = "fees_over_start", _("That divides by the starting cash, not by the money traded.")
    NO_SELLING_FEE = "no_selling_fee", _("That leaves out the fee for selling.")

    # Holdings and gains.
    PRICE_PAID = "price_paid", _("That uses the price that was paid, not the price now.")
    PRICE_SOLD = "price_sold", _("That uses the price that they sold for, not the price now.")
    ONLY_CASH = "only_cash", _("That is only the cash. What you own counts too.")
    ONLY_HOLDINGS = "only_holdings", _("That leaves out the cash.")
    LOAN_ADDED = "loan_added", _("That adds the loan. Money that you owe is taken off.")
    VALUE_NOT_GAIN = "value_not_gain", _("That is what it is worth, not how much it changed.")
    COST_NOT_GAIN = "cost_not_gain", _("That is what it cost, not how much it changed.")
    GAIN_NOT_VALUE = "gain_not_value", _("That is how much it changed, not what it is worth.")
    SALE_NOT_GAIN = "sale_not_gain", _("That is all the money from the sale. Take off what the shares cost.")
    NO_DIVIDENDS = "no_dividends", _("That leaves out the dividends.")
    ONLY_DIVIDENDS = "only_dividends", _("That is only the dividends. The change in price counts too.")
    OVER_HOLDINGS = "over_holdings", _("That divides by the holdings alone. The cash is part of the whole too.")
    THE_REST = "the_rest", _("That is the part that is in everything else.")
    HALF_OF_EVERYTHING = "half_of_everything", _("That is half of all you have. Only one thing fell.")
    LOST_IT_ALL = "lost_it_all", _("That is all of it. It lost only half.")
    LEFT_NOT_LOST = "left_not_lost", _("That is what is left, not what was lost.")
    SPLIT_BACKWARD = "split_backward", _("That turns the split around.")
    SPLIT_IGNORED = "split_ignored", _("A split changes how many shares you have.")
    ONLY_NEW_SHARES = "only_new_shares", _("That is the change in shares, not how many there are now.")

    # Income.
    ONE_PAYMENT = "one_payment", _("That is one payment, not a whole year.")
    WHOLE_YEAR = "whole_year", _("That is a whole year of interest.")
    ONE_DAY = "one_day", _("That is the interest for just one day.")
    RATE_NOT_PERCENT = "rate_not_percent", _("That uses the rate as a whole number. Divide a percent by 100 first.")
    ONE_HUNDRED = "one_hundred", _("That is the interest on just $100.")
    EACH_DOLLAR = "each_dollar", _("That pays the interest on each $1. It is paid on each $100.")
    WITH_THE_LOAN = "with_the_loan", _("That adds the loan itself. The interest is only the extra money.")
    PRICE_IS_NOT_CASH = "price_is_not_cash", _("A higher price does not add cash. You get cash only if you sell.")
    NOT_A_SALE = "not_a_sale", _("Your team sold nothing that day.")
    NOT_A_DIVIDEND = "not_a_dividend", _("A dividend comes from a stock or fund, and you keep your shares.")
    NOT_INTEREST = "not_interest", _("Interest on cash does not come from a stock or a bond.")

    # Returns.
    OVER_THE_END = "over_the_end", _("That divides by the later number. Divide by the one that you started from.")
    WHOLE_NOT_CHANGE = "whole_not_change", _("That compares the whole amount, not the change in it.")
    DOLLARS_NOT_PERCENT = "dollars_not_percent", _("That is the change in dollars, not in percent.")
    INDEX_IGNORED = "index_ignored", _("That is the team's own return. Take off the index's.")
    GAIN_IS_NOT_A_WIN = "gain_is_not_a_win", _("Making money is not enough. The index made more.")
    LOSS_IS_NOT_A_DEFEAT = "loss_is_not_a_defeat", _("Your team lost money, but the index lost more.")
    NOT_COMPARED = "not_compared", _("Find what the index ends with. Then see which number is bigger.")
    NOT_A_TIE = "not_a_tie", _("They started the same, but they did not end the same.")
    TIE_MISSED = "tie_missed", _("The index ends with just what your team has.")
    FROM_THE_START = "from_the_start", _("That counts from the start, not from the high point.")
    SAME_PERCENT_BACK = (
        "same_percent_back",
        _("That is the percent that it fell. The climb starts from less, so it takes more."),
    )
    NO_GROWTH_ON_GROWTH = "no_growth_on_growth", _("That leaves out the growth on the first year's growth.")
    ONE_YEAR = "one_year", _("That is after just one year.")
    INFLATION_ADDS = "inflation_adds", _("That makes the money grow. Higher prices mean that it buys less.")
    INFLATION_SUBTRACTED = "inflation_subtracted", _("That takes the percent off. Divide by the new price instead.")
    INFLATION_IGNORED = "inflation_ignored", _("The dollars are the same, but each one buys less.")

    # The market and its companies.
    ONLY_RISES = "only_rises", _("That is the biggest rise. But a fall is a move too.")
    SMALLER_MOVE = "smaller_move", _("Another stock moved more. Look at the size, not at up or down.")
    SALES_NOT_PROFIT = "sales_not_profit", _("That uses all the money from sales. Profit is what is left after costs.")
    COSTS_NOT_PROFIT = "costs_not_profit", _("That is what it spent, not what it kept.")
    SMALLER_SLICE = "smaller_slice", _("The fund has more of its money in another company.")
    WHOLE_FUND = "whole_fund", _("That is all the money in the fund. Only a slice is in this company.")

    # A game of Long Run.
    PUT_IN_NOT_GROWTH = "put_in_not_growth", _("That is what was put in. Growth is the rest.")
    TOTAL_NOT_PUT_IN = "total_not_put_in", _("That is what the money turned into, not what went in.")
    COSTS_IGNORED = "costs_ignored", _("That is before the costs. Take them off.")
    ONLY_COSTS = "only_costs", _("That is what the costs took, not what was left.")
    ONLY_FEES_TAKEN = "only_fees_taken", _("That takes off just the fees. The other costs count too.")
    RESULT_NOT_GAP = "result_not_gap", _("That is one of the two scores. Find the gap between them.")
    OTHER_LIFE = "other_life", _("That is the other gap. The worst tenth is bad luck, and the middle is so-so luck.")
    LUCK_BACKWARD = "luck_backward", _("Look at which score is bigger. Above the middle is good luck.")
    NOT_GOOD_LUCK = "not_good_luck", _("Very good luck would end far above the middle life.")
    NOT_BAD_LUCK = "not_bad_luck", _("Very bad luck would end far below the middle life.")
    BETTER_CHOICES = "better_choices", _("The choices were not better. They were the same in each life.")
    WORSE_CHOICES = "worse_choices", _("The choices were not worse. They were the same in each life.")

    # Any arithmetic.
    ADDED = "added", _("That adds the numbers. You need to multiply.")
    ADDED_NOT_SUBTRACTED = "added_not_subtracted", _("That adds the numbers. You need to subtract.")
    SUBTRACTED = "subtracted", _("That subtracts. You need to add.")
    MULTIPLIED = "multiplied", _("That multiplies. You need to divide.")
    UPSIDE_DOWN = "upside_down", _("That divides the wrong way around.")
    WRONG_SIGN = "wrong_sign", _("The size is right, but the sign is not. Below zero needs a minus sign.")
    NOT_TIMES_100 = "not_times_100", _("That is the decimal. Multiply it by 100 to get a percent.")

    def option(self, text: str, value: Decimal | None = None) -> Option:
        return Option(self.value, text, str(self.label), value)
