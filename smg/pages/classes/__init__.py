"""A teacher's classes: rosters, teams, cards, students, sharing and erasure."""
