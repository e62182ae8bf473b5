"""Many games between bots, over an executor, and their figures."""
