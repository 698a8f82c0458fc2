"""The error that a user can put right without reading a traceback."""


class InputError(ValueError):
    """A file or an option is at fault. The message names the cause and what to do."""
