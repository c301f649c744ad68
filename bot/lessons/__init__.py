"""Lessons: a learner's tries at positions from `data/lessons/`, and the pages that show them."""
