"""Students' and teachers' pages."""
