"""A form carries out what was shown, once: one-use keys, saves of what changed, and confirmations of a preview."""
