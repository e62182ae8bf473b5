"""The tiles of Vanguard of War: a ruined city, its lanes and its church."""
