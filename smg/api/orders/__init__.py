"""Entering, reading and canceling a team's orders."""
