"""Competitions, teams, orders, the ledger, and running the day."""
