"""A teacher's replay markets: uploading, fetching, previewing and disguising them."""
