"""This package caches what follows from the cards and the board alone, for the rules to read."""
