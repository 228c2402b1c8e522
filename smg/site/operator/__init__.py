"""For whoever runs the site: its status, its people, and what monitoring tools read."""
