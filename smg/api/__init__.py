"""The REST API. It calls the same services as the pages."""
