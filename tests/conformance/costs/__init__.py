"""For each game, a module whose `unsaid(game, press)` holds a button's words to what the press did.

It lists whatever was paid, given up or made final without being said, or was said only after a gain.
"""
