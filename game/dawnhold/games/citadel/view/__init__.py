"""What a table may read of Citadel: the view, odds and forecasts."""
