"""Who is ahead, on a page, on the projector and in a file, and whether that is luck or skill."""
