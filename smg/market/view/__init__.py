"""A market as one competition sees it, up to that competition's clock."""
