"""Two servers' life with the bot, as a seeded state machine. `benchmarks/year.py` makes a long run of it."""
