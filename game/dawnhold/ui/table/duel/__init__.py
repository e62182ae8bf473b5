"""What the tables of Citadel and Zones share: their staging, result and rivals."""
