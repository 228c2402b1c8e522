"""The practice market: made-up companies, generated from a seed. The model is described in docs/markets.md."""

from smg.market.practice.generator import generate

__all__ = ["generate"]
