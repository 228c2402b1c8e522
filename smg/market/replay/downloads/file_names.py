"""The symbol that a file's name or a label gives. Where there is doubt there is none, and the teacher is asked."""

import re

TICKER = re.compile(r"\^?[A-Z][A-Z0-9]{0,9}(?:[.=-][A-Z]{1,3})?|[0-9]{4,6}\.[A-Z]{1,2}")
# A US symbol with its share class, a pair of currencies, or the index as FRED spells it. The D of ACME_D is daily.
LIKELY = re.compile(r"[A-Z]{1,5}(?:[._-][ABCV]|(?<=[A-Z]{2})\.[A-Z])?|(?:USD|EUR|GBP|JPY|CAD|CHF|AUD){2}|SP500")
EXCHANGE = r"(?:NASDAQ|NYSE|NYSEARCA|NYSEAMERICAN|AMEX|BATS|MUTF|XNAS|XNYS|XASE|ARCX)"
CLASSED = r"([a-z]{1,5}(?:[._-][a-z])?)"
SITE_NAMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:stooq-)?{CLASSED}(?:_us_[dwm]|\.us)",  # Stooq
        rf"{CLASSED}_(?:daily_historical-data|price-history)-[\d-]+",  # Barchart
        rf"Download Data - (?:STOCK|FUND)_US_{EXCHANGE}_{CLASSED}",  # MarketWatch
        rf"{EXCHANGE}_(?:DLY_)?{CLASSED}, 1?D\w*",  # TradingView
    )
]
EXTENSION = re.compile(r"(?:\.(?:csv|tsv|txt|xlsx?))+$", re.IGNORECASE)
COPY = re.compile(r"^copy of |(?: ?\(\d+\)| - copy| copy(?: \d+)?)+$", re.IGNORECASE)
# Words that say what a file is, not whose prices it holds.
FILLER = set(
    """
    ADJ ADJUSTED BOOK CHART CLOSE COPY CSV DAILY DATA DOWNLOAD ETF EXPORT FILE FINAL FINANCE HISTORICAL HISTORICALDATA
    HISTORICALPRICES HISTORICALQUOTES HISTORY INDEX INPUT MACROTRENDS NASDAQ NYSE OHLC OHLCV PRICE PRICES QUERY QUOTE
    QUOTES SHARE SHEET SPREADSHEET STOCK STOCKS STOOQ TABLE TIINGO UNTITLED US USD YAHOO
    """.split()  # noqa: SIM905 - a paragraph of words reads better than a column
)
# Companies that a class is likely to pick, whose short name is not their symbol. FORD and COKE are other companies'.
COMPANIES = set(
    """
    ACER ALDI AMEX ASUS ATT AUDI AVIS AVON BENZ BMW BOFA BOSE CITI COCA COKE COLA DIOR DOVE DUKE ELI FEDEX FIAT FILA
    FORD GMC HESS HP HULU IHOP IKEA IMAC JEEP JPMC KFC KIA KOHL LEGO LG LIDL MACY MARS MCDS NERF NIKE NOVO OREO PALO
    PAPA PUMA ROLEX SAAB SEGA SPDR TACO TSMC UGG VANS VISA VW WALT XBOX XEROX YUGO ZARA ZOOM
    """.split()  # noqa: SIM905
)
# Dates and spans of time. With a year or another word beside it, even MAR is a month.
PERIODS = set(
    """
    JAN FEB MAR APR MAY JUN JUNE JUL JULY AUG SEP SEPT OCT NOV DEC MON TUE WED THU FRI SAT SUN DAY DAYS WEEK WK MTH QTR
    YEAR YR YRS FY CY YTD MTD QTD TTM MAX EOD FALL TERM SEM UNIT
    """.split()  # noqa: SIM905
)
PERIODS_THAT_ARE_SYMBOLS = {"MAR", "NOV", "DEC", "SUN", "DAY", "MAX", "WK", "UNIT"}
# Five letters that can be said as a word are seldom a symbol, unless they end in a mutual fund's X.
WORD = re.compile(
    r"(?:[^AEIOU]|[BCFGKPS]L|[BCDFGKPTW]R|[CGPRSTWZ]H|S[CKMNPQTW]R?|SCH|THR|KN|TW)?"
    r"(?:[AEIOUY]+[^AEIOUY]{1,3})*?"
    r"[AEIOUY]+(?:[^AEIOUY]|[HLMNRW][^AEIOUY]|[CGPST]H|[CS][KT]|[FPX]T|FF|SS|TT|R?TZ|GHT|[NRT]CH|RCK|HL)?S?"
)
# In capitals these may be symbols. In small letters they are more likely just words.
EVERYDAY_WORDS = set(
    """
    ALL BANK BOND DEMO DF DOC FUND GAME GOLD HIST INFO LIST MAIN MINE MY NEW OIL OLD ONE OUT RAW TECH TEMP TEST TMP TWO
    WORK
    """.split()  # noqa: SIM905
)


def as_symbol(label: str) -> str:
    """The symbol in a cell that is known to hold one: BRK.B for BRK-B, brk-b.us or NYSE:BRK.B. Else nothing."""
    text = label.upper().rpartition(":")[2].strip().removesuffix(".US")
    symbol = re.sub(r"[/_-](?=[A-Z]$)", ".", text)
    return symbol if TICKER.fullmatch(symbol) else ""


def is_likely_symbol(text: str) -> bool:
    """Whether text that could as well be a word or a company's name is more likely a symbol."""
    if not LIKELY.fullmatch(text) or text in FILLER or text in COMPANIES or text in PERIODS:
        return False
    is_a_five_letter_word = len(text) == 5 and text.isalpha() and bool(WORD.fullmatch(text))
    return text.endswith("X") or not is_a_five_letter_word


def symbol_in(file_name: str) -> str:
    """The symbol that a file's name clearly gives, as AAPL.csv and brk-b_us_d.csv do. Else nothing."""
    stem = COPY.sub("", EXTENSION.sub("", file_name[-200:])).strip().removeprefix("^")
    for pattern in SITE_NAMES:
        if named := pattern.fullmatch(stem):
            return as_symbol(named[1])
    if stem in PERIODS_THAT_ARE_SYMBOLS:
        return stem
    if stem.islower() and is_likely_symbol(stem.upper()):
        return as_symbol(stem) if stem.upper() not in EVERYDAY_WORDS else ""
    # Investing.com puts the company's name here, which may be in capitals.
    if stem.endswith("Stock Price History"):
        return ""
    return as_symbol(_only_capitals(stem))


def _only_capitals(stem: str) -> str:
    """The one likely symbol in a name whose other words cannot be part of a company's, as Morgan is in JP Morgan."""
    words = re.findall(r"[A-Z]{1,5}[._-][A-Z](?![^\W_])|(?:[^\W_]|[&'’])+", stem)
    meaningful = [word for word in words if word.upper().rstrip("0123456789") not in FILLER and not word[0].isdigit()]
    if " " not in stem:
        meaningful = [word for word in meaningful if not word.islower() or len(word) == 1]
    if len(meaningful) != 1 or not is_likely_symbol(meaningful[0]):
        return ""
    # One letter among other words is as likely a label, as in "Stock A".
    return meaningful[0] if len(meaningful[0]) > 1 or words[0] == meaningful[0] else ""
