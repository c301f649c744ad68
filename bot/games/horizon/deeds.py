"""A sentence for each thing that a captain can do, in each of the voices in which a turn is told."""

from dataclasses import dataclass
from enum import Enum, auto

from words import Phrase


class Voice(Enum):
    YOU = auto()
    """To the captain, as it happens: "You sail to Eel Pie."."""
    LOG = auto()
    """Afterwards, under anybody's name: "Sailed to Eel Pie."."""
    ADVICE = auto()
    """In a review, as a move to make: "Sail to Eel Pie."."""


@dataclass(frozen=True, slots=True)
class Deed:
    you: Phrase
    log: Phrase
    advice: Phrase | None = None
    """Left out where a review cannot foresee the deed's result, and so never tells of it."""

    def told(self, voice: Voice, **blanks: object) -> str:
        phrases = {Voice.YOU: self.you, Voice.LOG: self.log, Voice.ADVICE: self.advice or self.you}
        return phrases[voice].fill(**blanks)


SAIL = Deed(
    Phrase("You sail to {port}."),
    # Translators: The log's lines have no subject, and serve for the reader and for rivals alike.
    Phrase.in_context("ship's log, of any player", "Sailed to {port}."),
    Phrase.in_context("a move to make", "Sail to {port}."),
)
SAIL_BY_WAY_OF = Deed(
    Phrase("You sail to {port} by way of {ports}."),
    Phrase.in_context("ship's log, of any player", "Sailed to {port} by way of {ports}."),
    Phrase.in_context("a move to make", "Sail to {port} by way of {ports}."),
)
EXPLORE = Deed(
    # Translators: {directions} is a list such as "south and east".
    Phrase("You explore {directions}."),
    Phrase.in_context("ship's log, of any player", "Explored {directions}."),
    Phrase.in_context("a move to make", "Explore {directions}."),
)
FIND_PORTS = Deed(
    Phrase("You explore {directions} (finding {ports})."),
    Phrase.in_context("ship's log, of any player", "Explored {directions} (finding {ports})."),
)
FIND_OPEN_WATER = Deed(
    Phrase("You explore {directions} (finding open water)."),
    Phrase.in_context("ship's log, of any player", "Explored {directions} (finding open water)."),
)
LAY = Deed(
    Phrase("You lay the tile."),
    Phrase.in_context("ship's log, of any player", "Laid the tile."),
)
LAY_PORTS = Deed(
    Phrase("You lay the tile (finding {ports})."),
    Phrase.in_context("ship's log, of any player", "Laid the tile (finding {ports})."),
)
LOAD = Deed(
    # Translators: {goods} is cargo for a ship, such as "2 fish and 1 gem".
    Phrase("You load {goods}."),
    Phrase.in_context("ship's log, of any player", "Loaded {goods}."),
    Phrase.in_context("a move to make", "Load {goods}."),
)
SWAP = Deed(
    Phrase("You load {goods} in place of {old_goods}."),
    Phrase.in_context("ship's log, of any player", "Loaded {goods} in place of {old_goods}."),
    Phrase.in_context("a move to make", "Load {goods} in place of {old_goods}."),
)
SELL = Deed(
    # Translators: such as "2 fish" for "4 coins".
    Phrase("You sell {goods} for {coins}."),
    Phrase.in_context("ship's log, of any player", "Sold {goods} for {coins}."),
    Phrase.in_context("a move to make", "Sell {goods} for {coins}."),
)
BUY = Deed(
    # Translators: {amount} is "1 point" or "1 reputation", and {coins} is such as "5 coins".
    Phrase("You buy {amount} for {coins}."),
    Phrase.in_context("ship's log, of any player", "Bought {amount} for {coins}."),
    Phrase.in_context("a move to make", "Buy {amount} for {coins}."),
)
HIRE = Deed(
    Phrase("You hire {member} for {coins}."),
    Phrase.in_context("ship's log, of any player", "Hired {member} for {coins}."),
    Phrase.in_context("a move to make", "Hire {member} for {coins}."),
)
REPLACE = Deed(
    Phrase("You hire {member} for {coins} in place of {old_member}."),
    Phrase.in_context("ship's log, of any player", "Hired {member} for {coins} in place of {old_member}."),
    Phrase.in_context("a move to make", "Hire {member} for {coins} in place of {old_member}."),
)
WIPE = Deed(
    # Translators: to wipe the offer is to replace the three crew cards that are for hire.
    Phrase("You wipe the offer for {coins}."),
    Phrase.in_context("ship's log, of any player", "Wiped the offer for {coins}."),
)
WIPE_TWICE = Deed(
    Phrase("You wipe the offer twice for {coins}."),
    Phrase.in_context("ship's log, of any player", "Wiped the offer twice for {coins}."),
)
WIPE_OFTEN = Deed(
    # Translators: {number} is 3 or more.
    Phrase("You wipe the offer {number} times for {coins}."),
    Phrase.in_context("ship's log, of any player", "Wiped the offer {number} times for {coins}."),
)
QUEST = Deed(
    # Translators: {title} is a quest's, and {result} is such as "fair ending: +2 coins".
    Phrase("You take on *{title}* ({result})."),
    Phrase.in_context("ship's log, of any player", "Took on *{title}* ({result})."),
)
LOSE_MEMBER = Deed(
    Phrase("You lose {member} (reputation below {level})."),
    Phrase.in_context("ship's log, of any player", "Lost {member} (reputation below {level})."),
)
GET = Deed(
    # Translators: {gains} is a list such as "+4 coins, −1 reputation".
    Phrase("You get {gains} from {member}."),
    Phrase.in_context("ship's log, of any player", "Got {gains} from {member}."),
    Phrase.in_context("a move to make", "Get {gains} from {member}."),
)
FILL_TRACKER = Deed(
    # Translators: a tracker counts sales of one good, such as "wood". {gains} is such as "+1 point".
    Phrase("You fill the {good} tracker ({gains})."),
    Phrase.in_context("ship's log, of any player", "Filled the {good} tracker ({gains})."),
    Phrase.in_context("a move to make", "Fill the {good} tracker ({gains})."),
)
REACH_MILESTONE = Deed(
    Phrase("You reach reputation {level} ({gains})."),
    Phrase.in_context("ship's log, of any player", "Reached reputation {level} ({gains})."),
    Phrase.in_context("a move to make", "Reach reputation {level} ({gains})."),
)
