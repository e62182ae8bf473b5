"""What the rules look up, worked out once from the cards, the board and the options."""
