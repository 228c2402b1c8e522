from tests.support.live import yahoo

__all__ = ["yahoo"]
