"""The screens for saved games: listing, naming, opening and deleting them."""
