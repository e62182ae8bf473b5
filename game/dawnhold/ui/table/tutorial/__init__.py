"""A first game on the real table, one idea at a time.

Each game writes its lesson in the terms of lessons.py. tutor.py leads a table through it, strip.py
words the present step, and spotlight.py lights what it speaks of.
"""
