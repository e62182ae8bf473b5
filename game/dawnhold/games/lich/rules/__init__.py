"""The rules of Lich's Horde, in a module for each part of the rulebook."""
