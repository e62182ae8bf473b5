"""Holds the models, effect types, checks and wording of the cards of Zones."""
