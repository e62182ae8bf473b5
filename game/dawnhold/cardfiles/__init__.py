"""Reading cards and numbers from TOML files, with mistakes reported in plain words."""
