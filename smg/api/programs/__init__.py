"""Programs, with their teachers, places and participation."""
