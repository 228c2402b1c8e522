"""A teacher's replay markets: listing them, and making one from three files or from downloaded prices."""
