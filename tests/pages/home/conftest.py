from tests.support.live import live, yahoo

__all__ = ["live", "yahoo"]
