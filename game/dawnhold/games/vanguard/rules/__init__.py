"""The rules of Vanguard of War, in a module for each part of the rulebook."""
