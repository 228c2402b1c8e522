"""People, classes and signing in."""
