"""The ways in which the library itself can fail. The window treats each differently."""

from bedroll.core.base.errors import Refused


class Damaged(Refused):
    """The library file is not sound. Offer to restore a backup."""


class Unavailable(Refused):
    """The disk is full, or the library is read-only or locked. Trying again may work."""


class Unreadable(Refused):
    """One record can't be read. The others can, and so can its history."""


class DiskFull(Unavailable):
    """Or failing. What is on it may still be read."""
