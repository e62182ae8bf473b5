"""The models, effect types, checks and wording of the cards of Vastaryous' Lair."""
