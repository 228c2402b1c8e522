"""A replay market as it would be made from fetched or downloaded prices, once each has been through the gate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from smg.market.data import MarketData
from smg.market.gate.questions import Question
from smg.market.gate.replay import Screened, TooEventful, screen
from smg.market.gate.series import Series
from smg.market.live.directory import spelled
from smg.market.models import Market
from smg.market.replay.file_cells import SYMBOL
from smg.market.store import save_market
from smg.market.view.market_view import clean_symbol
from smg.rules.money import rounded
from smg.rules.securities import Action, ActionKind, Bar, Kind, Listing
from smg.wording import words

# Nobody could judge more than this, and such a source is not worth fixing.
MAX_DOUBTS_EACH = 40
MAX_DOUBTS = 2000


@dataclass
class Choices:
    """What the teacher says of one security."""

    symbol: str | None = None  # in place of the source's
    left_out: bool = False
    answers: dict[str, int] = field(default_factory=dict)  # the place of the chosen fix, by each question's key


@dataclass
class ProposedSecurity:
    """One security as it would be in the market, with what the gate made of its history."""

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
    def notes(self) -> list[str]:
        """What was filled in or left out when its file was read."""
        return [words(note) for note in self.series.notes]

    @property
    def label(self) -> str:
        """What the preview calls it. A file whose symbol is not known yet goes by its own name."""
        if self.is_benchmark:
            return self.series.name
        return self.symbol or self.series.file


class Finding(NamedTuple):
    security: ProposedSecurity
    question: Question


@dataclass
class Proposal:
    securities: list[ProposedSecurity]  # the benchmark first

    @property
    def kept(self) -> list[ProposedSecurity]:
        return [security for security in self.securities if not security.left_out]

    @property
    def questions(self) -> list[Finding]:
        """Every doubt about the securities that are kept."""
        findings = []
        for security in self.kept:
            findings += [Finding(security, question) for question in security.screened.questions]
        return findings

    @property
    def is_from_downloads(self) -> bool:
        return bool(self.securities[0].series.file)

    @property
    def is_answered(self) -> bool:
        """False if one answer has raised a new doubt, or a security that came back has brought its own."""
        return all(finding.question.is_answered for finding in self.questions)

    @property
    def problems(self) -> list[str]:
        """Why the market cannot be made as it stands. Empty if it can."""
        problems = []
        for security in self.kept:
            if security.problem:
                name = security.series.file or security.label
                problems.append(_("{security}: {problem}").format(security=name, problem=security.problem))
        if len(self.kept) < 2:
            problems.append(_("Keep at least one security beside the benchmark."))
        return problems

    def market_data(self) -> MarketData:
        data = MarketData([], {})
        for key, security in enumerate(self.kept):
            _add(data, key, security)
        return data


def propose(found: Sequence[Series], choices: Mapping[int, Choices]) -> Proposal:
    """Take each series through the gate. `choices` is by place in `found`, whose first is the benchmark."""
    proposal = Proposal([_proposed(series, choices.get(place, Choices())) for place, series in enumerate(found)])
    taken: set[str] = set()
    doubts = 0
    for security in proposal.kept:
        if not security.problem:
            security.problem = _fault_of_symbol(security.symbol, taken)
        taken.add(security.symbol)

        count = len(security.screened.questions)
        if count > MAX_DOUBTS_EACH or doubts + count > MAX_DOUBTS:
            sentence = _("Its prices raise {count} doubts, which is too many to trust them. Leave it out.")
            security.problem = sentence.format(count=f"{count:,}")
            security.screened.questions = []
        else:
            doubts += count
    return proposal


def save_proposal(owner: User, name: str, proposal: Proposal) -> Market:
    return save_market(name, Market.Source.REPLAY, owner, proposal.market_data())


def _proposed(series: Series, choices: Choices) -> ProposedSecurity:
    proposed = ProposedSecurity(series, series.symbol, choices.left_out, Screened())
    if proposed.is_benchmark:
        proposed.left_out = False
        series = replace(series, dividends={})
    elif series.file and choices.symbol is not None:
        proposed.symbol = spelled(clean_symbol(choices.symbol))
    try:
        proposed.screened = screen(series, choices.answers)
    except TooEventful:
        proposed.problem = _("It has too many dividends, splits and large moves to check. Use fewer years.")
    return proposed


def _fault_of_symbol(symbol: str, taken: set[str]) -> str:
    if not symbol:
        return _("The file does not say which symbol it holds. Give the symbol, such as AAPL.")
    if not SYMBOL.fullmatch(symbol):
        return _("A symbol is up to 16 letters, digits, dots or dashes.")
    if symbol in taken:
        return _("Another security is {symbol} already. Each needs a symbol of its own.").format(symbol=symbol)
    return ""


def _add(data: MarketData, key: int, security: ProposedSecurity) -> None:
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
    later_splits = Fraction(1)
    for bar in reversed(screened.bars):
        bars.append(Bar(bar.day, None, max(rounded((bar.close or 0) / later_splits), 1)))
        later_splits *= screened.splits.get(bar.day, 1)
    return bars[::-1]
