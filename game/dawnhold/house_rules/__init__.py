"""House rules: writing a game's cards out for a player, and judging what the player makes."""
