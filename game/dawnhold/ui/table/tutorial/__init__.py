"""Tutorials: a first game on the real table, one idea at a time.

mode.py leads a table through a game's lesson, strip.py words the present step, and spotlight.py
lights what the step speaks of.
"""
