"""Finished matches, and the ratings and standings that follow from them. docs/ladder.md has the rules."""

from data.ladder.privacy import export_person, forget_guild, forget_person
from data.ladder.recording import rating_changes, record
from data.ladder.seasons import start_season
from data.ladder.standings import update_person
from data.ladder.steps import rate_pending
from data.ladder.voiding import disqualify, has_other_contest, pin_skill, unbeaten, void, voidable

__all__ = [
    "disqualify",
    "export_person",
    "forget_guild",
    "forget_person",
    "has_other_contest",
    "pin_skill",
    "rate_pending",
    "rating_changes",
    "record",
    "start_season",
    "unbeaten",
    "update_person",
    "void",
    "voidable",
]
