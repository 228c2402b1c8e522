"""The live market, which follows today's prices. docs/live-market.md says what it promises.

Asking:    `source` is what a price feed must offer, and `yahoo` and `massive` are the two that come with the site.
           Every call goes through `feed`, within the `budget`.
Finding:   `directory` adds a security when a student first looks it up, through `lookups`.
Following: `sync` decides whose prices to fetch, and `ingest` takes one security through each open and close.
           `final_prices` says when a price can be believed, and `bells` checks and stores it.
Doubting:  `suspending` stops trading while the gate doubts a price. `late_actions` and `reuse` handle late news.
Quoting:   `quoting` decides when to ask for quotes during the day, and `quotes` stores them.
Time:      `timetable` says when prices fall due, `feed_time` how far the feed has got, and `clock` corrects our own.
"""
