"""The daily puzzle: making it, each person's tries, its pages and a server's daily post."""
