"""Wins, streaks and best scores.

record.py stores one file for each game that ends, and deals.py knows how far each deal has been
played. figures.py adds the records up, in the terms that a game's kit gives as its `Scoring`.
"""
