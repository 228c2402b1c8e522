"""When a disguised market's key is shown to students."""

from collections.abc import Collection

from django.db.models import F

from smg.market.models import Market
from smg.market.replay.disguise import Key, read_key
from smg.trading.models import Competition


def revealed_key(competition: Competition) -> Key | None:
    """The real companies and dates behind a finished competition, once no other class could gain from knowing."""
    market = competition.market
    if not competition.finished or not market.disguise_key or not key_is_revealed(market):
        return None
    return read_key(market.disguise_key, competition.starts_on, competition.ends_on)


def key_is_revealed(market: Market) -> bool:
    """Whether students may now read which real companies and dates a disguised market stands for."""
    return bool(_revealed([market]))


def keys_shown(markets: Collection[Market]) -> set[int]:
    """The ids of those whose key students can read, or once could."""
    return _revealed(markets) | {market.pk for market in markets if market.key_was_shown}


def _revealed(markets: Collection[Market]) -> set[int]:
    """Only once every competition on it has ended. An archived one can be brought back, so it counts too."""
    played = Competition.objects.filter(market__in=[market for market in markets if market.disguise_key])
    unfinished = played.filter(now__lt=F("ends_at")).values("market")
    return set(played.exclude(market__in=unfinished).values_list("market", flat=True))


def remember_if_revealed(market: Market) -> None:
    """Call it before a competition is added or deleted, which hides the key again but not from those who read it."""
    if key_is_revealed(market):
        market.key_was_shown = True
        market.save(update_fields=["key_was_shown"])
