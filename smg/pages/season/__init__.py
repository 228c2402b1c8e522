"""Pages for running a season: programs, oversight, corrections and results."""
