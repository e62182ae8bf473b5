"""Players' own maps: starting one, finding them, and judging whether they can be played."""
