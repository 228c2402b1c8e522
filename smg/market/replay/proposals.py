"""A replay market as it would be made from fetched or downloaded prices, once each has been through the gate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from smg.market.data import MarketData
from smg.market.gate.questions import Question
from smg.market.gate.replay import Screened, TooEventful, screen
from smg.market.gate.series import Series
from smg.market.live.directory import spelled
from smg.market.replay.file_cells import SYMBOL
from smg.market.view.market_view import clean_symbol
from smg.rules.money import rounded
from smg.rules.securities import Action, ActionKind, Bar, Kind, Listing

# Nobody could judge more than this, and such a source is not worth mending.
MAX_DOUBTS_EACH = 40
MAX_DOUBTS = 2000


@dataclass
class Choices:
    """What the teacher says of one security."""

    symbol: str | None = None  # in place of the source's
    left_out: bool = False
    answers: Mapping[str, int] = field(default_factory=dict)


@dataclass
class Proposed:
    series: Series
    symbol: str
    left_out: bool
    screened: Screened
    problem: str = ""  # why the market cannot be made with it

    @property
    def is_benchmark(self) -> bool:
        return self.series.kind is Kind.INDEX

    @property
    def has_findings(self) -> bool:
        return bool(self.screened.questions or self.screened.real_moves)

    @property
    def label(self) -> str:
        return self.series.name if self.is_benchmark else self.symbol or self.series.file


@dataclass
class Proposal:
    securities: list[Proposed]  # the benchmark first

    @property
    def kept(self) -> list[Proposed]:
        return [security for security in self.securities if not security.left_out]

    @property
    def questions(self) -> list[tuple[Proposed, Question]]:
        return [(security, question) for security in self.kept for question in security.screened.questions]

    @property
    def problems(self) -> list[str]:
        found = [
            f"{security.series.file or security.label}: {security.problem}"
            for security in self.kept
            if security.problem
        ]
        return found if len(self.kept) > 1 else [*found, "Keep at least one security beside the benchmark."]

    def market_data(self) -> MarketData:
        data = MarketData([], {})
        for key, security in enumerate(self.kept):
            _add(data, key, security)
        return data


def propose(found: Sequence[Series], choices: Mapping[int, Choices]) -> Proposal:
    """`choices` is by place in `found`, whose first is the benchmark."""
    proposal = Proposal([_proposed(series, choices.get(place, Choices())) for place, series in enumerate(found)])
    taken: set[str] = set()
    doubts = 0
    for security in proposal.kept:
        security.problem = security.problem or _fault_of_symbol(security.symbol, taken)
        taken.add(security.symbol)
        count = len(security.screened.questions)
        if count > MAX_DOUBTS_EACH or doubts + count > MAX_DOUBTS:
            security.problem = f"Its prices raise {count:,} doubts, which is too many to trust them. Leave it out."
            security.screened.questions = []
        else:
            doubts += count
    return proposal


def _proposed(series: Series, choices: Choices) -> Proposed:
    proposed = Proposed(series, series.symbol, choices.left_out, Screened())
    if proposed.is_benchmark:
        proposed.left_out = False
        series = replace(series, dividends={})
    elif series.file and choices.symbol is not None:
        proposed.symbol = spelled(clean_symbol(choices.symbol))
    try:
        proposed.screened = screen(series, choices.answers)
    except TooEventful:
        proposed.problem = "It has too many dividends, splits and large moves to check. Use fewer years."
    return proposed


def _fault_of_symbol(symbol: str, taken: set[str]) -> str:
    if not symbol:
        return "The file does not say which symbol it holds. Give the symbol, such as AAPL."
    if not SYMBOL.fullmatch(symbol):
        return "A symbol is up to 16 letters, digits, dots or dashes."
    return f"Another security is {symbol} already. Each needs a symbol of its own." if symbol in taken else ""


def _add(data: MarketData, key: int, security: Proposed) -> None:
    series = security.series
    screened = security.screened
    name = series.name or security.symbol
    data.listings.append(Listing(key, security.symbol, name, series.kind, series.exchange, sector=series.sector))
    if security.is_benchmark:
        data.bars[key] = _without_splits(screened)
        return
    data.bars[key] = screened.bars
    data.volumes |= {(key, day): volume for day, volume in series.volumes.items()}
    data.actions += [Action(day, key, ActionKind.DIVIDEND, amount) for day, amount in screened.dividends.items()]
    data.actions += [Action(day, key, ActionKind.SPLIT, ratio=ratio) for day, ratio in screened.splits.items()]


def _without_splits(screened: Screened) -> list[Bar]:
    """An index has no actions, so a fund that stands in for one has its earlier closes adjusted."""
    bars = []
    later = Fraction(1)
    for bar in reversed(screened.bars):
        bars.append(Bar(bar.day, None, max(rounded((bar.close or 0) / later), 1)))
        later *= screened.splits.get(bar.day, 1)
    return bars[::-1]
