"""The tiles of Zones: an arena that hangs between heaven and hell."""
