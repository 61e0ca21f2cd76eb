"""Running forecasts beside the table, never in its way."""
