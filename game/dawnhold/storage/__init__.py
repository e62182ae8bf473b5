"""The player's files: saves, records, settings and loadouts."""
