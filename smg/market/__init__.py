"""Securities, prices and corporate actions, with one module for each source of them."""
