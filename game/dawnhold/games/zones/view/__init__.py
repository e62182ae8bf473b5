"""Holds what a table may read of Zones: the view, odds and forecasts."""
