"""AC-289: what a campaign's file holds."""

from msgspec import Struct


class Campaign(Struct, frozen=True, kw_only=True):
    title: str
