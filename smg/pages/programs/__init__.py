"""A coordinator's programs, with their teachers, schools and regions."""
