"""Computer players for Zones."""

from dawnhold.bots.zones.choosing import greedy

__all__ = ["greedy"]
