"""Vastaryous' Lair: two to five heroes crawl through a volcano to a dragon with four Heads."""
