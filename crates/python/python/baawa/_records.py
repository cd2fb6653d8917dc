"""Files of records."""

import os

from . import _native
from ._native import Match


def read_records(path: str | os.PathLike[str]) -> list[Match]:
    """Read every match in an .ogn file, in any common encoding.

    A fault raises ValueError, with its line and column. Anything doubtful gives a UserWarning.
    To read text that is already in memory, use `Match.from_record`.
    """
    name = os.fspath(path)
    with open(name, "rb") as file:
        # One byte past the limit is enough for the reader to refuse it.
        content = file.read(_native.MAX_RECORD_BYTES + 1)
    try:
        return _native.read_records(content)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
