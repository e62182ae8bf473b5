"""The panels of the table of Lich's Horde."""
