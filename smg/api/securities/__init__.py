"""A competition's securities: prices, search, bonds and suspensions."""
