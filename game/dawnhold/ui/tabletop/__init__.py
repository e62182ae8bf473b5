"""What every game's table is built from."""
