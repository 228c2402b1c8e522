"""Securities, their prices and their corporate actions, and the three places that those come from.

`practice` makes a market up, `replay` reads one from history, and `live` follows today's from a price feed. Prices from
outside pass the checks in `gate`. Everything above this package reads a market through `view.market_view.MarketView`.

A "bell" is the open or the close of a trading day. A row's `scope` is the id of the one competition that it holds for,
or None if it holds for all of them.
"""
