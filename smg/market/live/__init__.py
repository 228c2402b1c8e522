"""The live market: a price source, and what keeps its mistakes out of the game. See docs/live-market.md."""
