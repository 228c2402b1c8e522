"""When a disguised market's key is shown to students."""

from django.db.models import F

from smg.market.models import Market


def key_is_revealed(market: Market) -> bool:
    """Only once every competition on it has ended. An archived one can be brought back, so it counts too."""
    if not market.disguise_key:
        return False
    competitions = market.competitions
    return competitions.exists() and not competitions.filter(now__lt=F("ends_at")).exists()


def key_has_been_shown(market: Market) -> bool:
    return market.key_was_shown or key_is_revealed(market)


def remember_if_revealed(market: Market) -> None:
    """Call it before a competition is added or deleted, which hides the key again but not from those who read it."""
    if key_is_revealed(market):
        market.key_was_shown = True
        market.save(update_fields=["key_was_shown"])
