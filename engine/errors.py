"""The one exception tree. Every message is a plain sentence that names the cause and the mend."""


class HongbiError(Exception):
    """A failure that the user can mend; front ends show its message without a traceback."""


class InputError(HongbiError):
    """Text or a file that cannot be used as given."""


class ModelError(HongbiError):
    """A model that cannot be downloaded, built or opened."""
