"""The games: one state machine each, with no window in sight."""
