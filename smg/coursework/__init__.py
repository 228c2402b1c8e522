"""What students are asked to do beside trading: journals and goals. Also exporting and erasing them."""
