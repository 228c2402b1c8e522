"""Browsing and searching a competition's market, and suspending a security."""
