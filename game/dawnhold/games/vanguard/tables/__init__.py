"""What follows from the cards and the board alone. A state holds it, and the rules read it."""
