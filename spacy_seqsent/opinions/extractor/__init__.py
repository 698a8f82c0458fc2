"""A small network that finds topics and opinions and pairs them over the dependency path."""
