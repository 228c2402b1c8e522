"""Rankings, the projector, and luck or skill."""
