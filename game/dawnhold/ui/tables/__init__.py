"""One folder for each game's set-up screen and table."""
