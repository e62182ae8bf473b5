"""Reading cards and numbers from TOML files, with their problems reported in plain words."""
