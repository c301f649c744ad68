"""Each game's `KINDS` of planning question, for `blind_boards.py`.

A kind is given the game, a player's desk, the seats' names and an rng. It returns the panel's page whose
picture is shown, the question and the engine's answer; or None, if the board has no such question.
"""
