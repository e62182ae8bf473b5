from dawnhold.bots import random_bot as greedy

__all__ = ["greedy"]
