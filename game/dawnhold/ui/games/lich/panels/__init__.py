"""These panels make up the table of Lich's Horde."""
