"""This package holds what a table may read of Vanguard of War: the view, odds and forecasts."""
