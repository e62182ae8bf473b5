"""The staging that Citadel and Zones share. docs/architecture.md describes it."""
