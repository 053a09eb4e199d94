"""The one kind of error that the commands report without a traceback."""


class SiteError(Exception):
    """Something the user can put right. The message names the cause."""
