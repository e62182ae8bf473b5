"""The Maps screen, and the live preview of a map."""
