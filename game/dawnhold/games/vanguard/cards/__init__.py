"""This package holds the models, effect types, checks and wording of Vanguard's cards."""
