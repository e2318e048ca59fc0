"""The faults that raise nothing by themselves."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 300  # seconds, for one game or one input, on a machine that may be busy


class DeadEnd(Exception):
    """A game with no action and no outcome, or a screen with no way out."""


class Hang(BaseException):
    """Not an Exception, so that the code that hangs cannot catch it."""


@contextmanager
def watchdog(seconds: float = PATIENCE) -> Iterator[None]:
    def bark(*_: object) -> None:
        raise Hang(f"still running after {seconds} s")

    before = signal.signal(signal.SIGALRM, bark)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
