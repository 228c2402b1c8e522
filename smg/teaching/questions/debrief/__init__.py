"""Questions about a student's own game of Long Run."""
