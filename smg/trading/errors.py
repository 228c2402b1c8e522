"""What the services raise, beside Django's ValidationError and PermissionDenied."""


class Conflict(Exception):
    """The request makes sense, but not at this moment. The message is for the user."""
