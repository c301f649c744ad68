"""A match before it starts: opening a lobby, taking its seats, and starting it."""
