"""What a game says, kept as a sentence template and its figures until someone reads it.

    self.say(_("{seat} buys {company} for {price}.", seat=Seat(2), company="Moonhop", price=Money(400)))

One game is shown to many people, so it never chooses a language. Each page does that, with `in_words`.

`gettext` and `ngettext` here translate nothing. They have those names so that `makemessages` collects their templates.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol, TypeAlias


class Catalog(Protocol):
    """Looks up the translations of one language."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


ENGLISH: Catalog = NullTranslations()


@dataclass(frozen=True)
class Seat:
    """Whoever sits at this seat. A game knows no names, so it is written `@2`, and the page puts the name there."""

    index: int


@dataclass(frozen=True)
class Money:
    """An amount in whole units, such as $1,200 or −$5k."""

    amount: int
    unit: str = "${:,}"

    def __str__(self) -> str:
        return in_words(self)


@dataclass(frozen=True)
class Series:
    """Several things in a row. Make one with `series`."""

    items: tuple["Figure", ...]
    separator: str

    def __str__(self) -> str:
        return in_words(self)


@dataclass(frozen=True)
class Text:
    """A template with named placeholders, and the figures that fill them. Make one with `gettext` or `ngettext`."""

    template: str
    figures: Mapping[str, "Figure"]
    plural: str = ""  # the template for when the figure called `count` is not 1

    def __str__(self) -> str:
        return in_words(self)


# A plain string has no figures: a line of about.toml, a card's name, a simple sentence. It is translated whole.
Words: TypeAlias = str | Text | Series
Figure: TypeAlias = Words | Seat | Money | int


def gettext(template: str, /, **figures: Figure) -> Text:
    """Import it as `_`. A number is shown as its placeholder asks: `{shares}` or `{shares:,}`."""
    return Text(template, figures)


def ngettext(singular: str, plural: str, count: int, /, **figures: Figure) -> Text:
    """For wording that depends on a number, which both templates know as `{count}`."""
    return Text(singular, {"count": count, **figures}, plural)


def series(items: Iterable[Figure], separator: str = ", ") -> Series:
    """A list within a sentence or, with a space as the separator, one sentence after another."""
    return Series(tuple(items), separator)


def in_words(figure: Figure, catalog: Catalog = ENGLISH) -> str:
    """Plain text in the catalog's language, with seats still written as `@2`."""
    match figure:
        case str():
            return catalog.gettext(figure)
        case Text():
            return _filled_in(figure, catalog)
        case Seat():
            return f"@{figure.index}"
        case Money():
            sign = "−" if figure.amount < 0 else ""
            return sign + catalog.gettext(figure.unit).format(abs(figure.amount))
        case Series():
            return catalog.gettext(figure.separator).join(in_words(item, catalog) for item in figure.items)
        case _:
            return str(figure)


def _filled_in(text: Text, catalog: Catalog) -> str:
    count = text.figures.get("count")
    if text.plural and isinstance(count, int):
        template = catalog.ngettext(text.template, text.plural, count)
    else:
        template = catalog.gettext(text.template)

    # Numbers stay numbers, for placeholders such as {shares:,}.
    figures = {
        name: figure if isinstance(figure, int) else in_words(figure, catalog) for name, figure in text.figures.items()
    }
    return template.format_map(figures)
