"""The scheduled jobs, and what runs them."""
