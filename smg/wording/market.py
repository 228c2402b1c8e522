"""What went wrong with the price feed, or with building a market."""
