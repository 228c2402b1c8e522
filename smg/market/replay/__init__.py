"""Replay markets: read from files, fetched from the feed, previewed and disguised."""
