"""What a table may read of Vastaryous' Lair: the view, odds and forecasts."""
