"""What a search works on: setups, positions, their groups and their trees."""
