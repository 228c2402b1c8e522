"""What a team holds, and the transactions that led to it."""
