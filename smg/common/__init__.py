"""Plumbing that knows nothing of stocks or games: the cache, Redis, charts, bulk SQL and actions' addresses."""
