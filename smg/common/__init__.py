"""Plumbing that knows nothing of stocks or games: bulk SQL, the cache, Redis and charts."""
