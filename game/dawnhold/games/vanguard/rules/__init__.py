"""This package holds Vanguard's rules, in a module for each part of the rulebook."""
