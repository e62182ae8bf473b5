"""The models, effect types, checks and wording of the cards of Lich's Horde."""
