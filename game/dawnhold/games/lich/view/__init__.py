"""This package holds what a table may read: the view, its forecasts and the luck of rolls."""
