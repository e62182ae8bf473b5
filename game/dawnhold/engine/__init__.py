"""What every game stands on: the state contract, chance, cards from TOML, matches and saves."""
