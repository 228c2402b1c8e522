"""A confirmation carries a digest of what its preview showed, and holds only while that is still so."""

from django.utils.translation import gettext as _

from smg.once.receipts import digest


class PreviewChanged(Exception):
    """Nothing was done. Show the new preview."""


def basis(*facts: object) -> str:
    """Stands for everything that a preview shows."""
    return digest(*facts)[:32]


def require_unchanged(previewed: str | None, current: str) -> None:
    """Call it under the locks that the change needs. None means that the caller asked for no preview."""
    if previewed is not None and previewed != current:
        raise PreviewChanged(_("Things have changed since that preview, so nothing was done. Check it again."))
