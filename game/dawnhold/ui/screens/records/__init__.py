"""The screens that show wins, streaks, best scores and daily games."""
