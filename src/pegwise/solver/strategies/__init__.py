"""The strategies, and the budgets and forecasts within which they choose."""
