"""Writing a backup, and restoring one while the site runs."""
