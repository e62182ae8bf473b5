"""What a table may read of Lich's Horde: the view, odds and forecasts."""
