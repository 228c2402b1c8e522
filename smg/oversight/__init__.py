"""Running a season: programs, corrections, the review queue, price reports and awards."""
