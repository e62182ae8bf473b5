"""The rules of Lich's Horde have a module for each part of the rulebook."""
