"""A match as it is stored: who sits where, and its clock. The game itself is an opaque snapshot."""

from hashlib import blake2b
from typing import Literal

from msgspec import Struct, field

from data.keys import Key
from data.results import RatingChange
from engine.contract import Outcome

FORMAT = 1

LONGEST_PAUSE = 14 * 24 * 3600
THREAD_LIFE = 6 * 24 * 3600
"""Discord archives a thread after 7 idle days, and its buttons may then fail."""
LONGEST_WAIT = 7 * 24 * 3600
"""The longest that a match waits for one person's holidays, in all."""
MISSES_ALLOWED = 3
"""After this many missed deadlines in a row, the computer plays a seat until its owner is back."""
MISSES_IN_ALL = 5
"""This many missed deadlines in one match resign a seat."""
SHORT_LIMIT = 6 * 3600
"""Under this a match is played in one sitting: it starts only if all are there, and waits for no holiday."""
PRIVATE = 0
"""The `guild_id` of a game in the bot's DMs, which has no server."""
RESIGNED = "resigned"
LOBBY_LIFE = 48 * 3600
REQUEST_LIFE = 48 * 3600
"""How long a request to pause stands. The others are told of only one in that time."""

Standing = Literal["playing", "away", "resigned", "vacant"]
Status = Literal["lobby", "live", "finished", "closed"]


class Player(Struct, frozen=True):
    id: int
    name: str
    username: str = ""


class Seat(Struct, kw_only=True):
    name: str
    """A person's own name, or one of `data.name_codes`."""
    username: str = ""
    user_id: int | None = None
    level: str | None = None
    """Set for a seat that has been a computer's from the start."""
    standing: Standing = "playing"
    """The computer plays an "away" seat until its owner is back, and the other two until taken over."""
    starter: Player | None = None
    """Who held the seat at Start, and so is rated for it."""
    left_by: int | None = None
    """Whose name an empty seat still bears."""
    taken_at: int | None = None
    """The stage in which it was last taken over."""
    offered_to: int | None = None
    misses: int = 0
    remind_at: float | None = None
    novice: bool = False
    new_options: tuple[str, ...] = ()
    """Until their first move: the options that this match sets as its player is not known to have met."""
    pressed_at: float = 0.0
    """When they last pressed anything of the lobby's."""
    asked: str = ""
    """What the lobby has asked of them since then."""
    moved: bool = True
    """False from Start until the starter's first move."""
    misses_in_all: int = 0
    last_turn: int = -1
    """The last stage that counted towards their share of turns on time."""
    holiday_until: float | None = None
    """Unix time."""
    waited_until: float | None = None
    """The deadline has been put back to allow for their holiday until then."""
    waited: float = 0.0
    """How long the match waits for their holidays in all, up to `waited_until`."""
    disqualified: bool = False
    """An admin took its win away after the match. It is then "vacant", and ranks last."""
    hushed_until: float = 0.0
    """Unix time. What is owed them before then arrives without a ping, since they have just had one."""

    @property
    def present(self) -> bool:
        return self.user_id is not None and self.standing == "playing"

    @property
    def last_holder(self) -> int | None:
        return self.user_id or self.left_by

    @property
    def abandoned(self) -> bool:
        return self.standing != "playing"

    @property
    def starter_left(self) -> bool:
        """Whether it began as a person's, and that person is not playing it."""
        return self.level is None and (self.abandoned or not self.starter or self.starter.id != self.user_id)


class Pause(Struct, frozen=True):
    since: float
    by_admin: bool
    for_successor: bool = False
    """Nobody is playing, but a seat has been offered to someone. Whoever comes first ends it."""


class Event(Struct, frozen=True):
    """The tournament that a match is part of."""

    title: str
    """Its name, as its organiser typed it."""
    topic: str
    subject: str
    """With `topic`, the appointment that is made whenever the match ends, is voided or loses a seat."""
    tag: str = ""
    """That of the event's `Key`, whose number is `subject`."""
    heat: int = 0
    """Which of its rounds the match is in. 0 is the final."""
    month: tuple[int, int] | None = None
    """The year and month that it stands for, if it is one of a league's."""


class TableRules(Struct, frozen=True, kw_only=True):
    """What players may do at a table. The defaults are for a match that people open themselves."""

    event: Event | None = None
    fixed_seats: bool = False
    pause_by_vote: bool = True
    take_over: bool = True
    rematch: bool = True
    holiday_wait: int = LONGEST_WAIT
    always_a_result: bool = False
    """It has one even if everyone leaves."""
    hurry_after: int | None = None
    """Once it has run for so many time limits, its limit is shortened."""


class Retry(Struct, frozen=True):
    """Where a game begun by `Play from here` comes from. Such a game counts for no record."""

    match_id: int
    at: int
    """How many of that match's actions came before."""
    seat: int


class Match(Struct, kw_only=True):
    """A lobby or a match. Its times are match time, which stands still while the bot is down."""

    format: int = FORMAT
    id: int = 0
    tag: str = ""
    version: int = 0
    guild_id: int
    game: str
    options: dict[str, str]
    time_limit: int
    status: Status = "lobby"
    creator_id: int | None
    seats: list[Seat]
    invited: list[int] = field(default_factory=list)
    barred: list[int] = field(default_factory=list)
    """Who may not take over a seat: they have seen a hand, or emptied a seat as an admin."""
    barred_marks: list[str] = field(default_factory=list)
    """One-way marks for those of them who have been erased, kept until the match ends."""
    opened_by: int = 0
    """The id of the interaction that opened it, if its card may have gone out as the answer to that."""
    seats_wanted: int | None = None
    """The lobby starts when so many are taken. With None, when people fill it."""
    invite_only: bool = False
    reliable_only: bool = False
    friendly: bool = False
    """It was opened as unrated."""
    in_place: bool = False
    """It is played in the forum post or private thread where it was opened."""
    pinged: bool = False
    """The server's role has been told that it is a seat short."""
    rated: bool = False
    content: str = ""
    stage: int = 0
    decision: int = 0
    decided_at: float = 0.0
    """When `decision` last changed."""
    decisions_to_skip: int = 0
    """Set by a restore, so that no button from the lost time comes to fit a different position."""
    check_at: float | None = None
    """When to see that the lobby's card still stands, or to keep the thread from being archived."""
    waiting: list[int] = field(default_factory=list)
    deadline: float = 0.0
    quiet_allowance: float = 0.0
    """How much of the time until the deadline was added for quiet hours."""
    pause: Pause | None = None
    pause_votes: list[int] = field(default_factory=list)
    pause_asked_at: float | None = None
    outcome: Outcome | None = None
    ratings: list[RatingChange] = field(default_factory=list)
    """Never stored: they are read from the ladder with the match, since a void can change them."""
    rematch_of: int | None = None
    rematch_of_tag: str = ""
    rematch_id: int | None = None
    table_rules: TableRules = TableRules()
    hurry_at: float | None = None
    voided: bool = False
    retry: Retry | None = None

    @property
    def key(self) -> Key:
        return Key(self.id, self.tag)

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "live")

    @property
    def private(self) -> bool:
        return self.guild_id == PRIVATE

    @property
    def solo(self) -> bool:
        """Whether one person has only computers to play."""
        return sum(seat.level is None for seat in self.seats) == 1

    @property
    def resigning_is_a_loss(self) -> bool:
        """Whether it goes on the person's record against computers. Sooner, it is only a change of mind."""
        return self.solo and not self.retry and self.stage > len(self.seats)

    @property
    def deserted(self) -> bool:
        return all(seat.abandoned for seat in self.seats)

    @property
    def user_ids(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    @property
    def expected(self) -> list[int]:
        """Those invited who have yet to join."""
        return [user_id for user_id in self.invited if user_id not in self.user_ids]

    @property
    def players_ever(self) -> list[int]:
        """Whoever started the match, holds a seat, or was the last to."""
        ids = [seat.last_holder for seat in self.seats]
        ids += [seat.starter.id for seat in self.seats if seat.starter]
        return [user_id for user_id in dict.fromkeys(ids) if user_id]

    @property
    def named_ids(self) -> set[int]:
        """Everyone whose id is anywhere in the match."""
        ids = {self.creator_id, *self.user_ids, *self.invited, *self.barred}
        for seat in self.seats:
            ids |= {seat.offered_to, seat.starter.id if seat.starter else None}
        return {user_id for user_id in ids if user_id is not None}

    def put_back(self, seconds: float) -> None:
        """Move the deadline and its reminders later by some seconds."""
        self.deadline += seconds
        for seat in self.seats:
            if seat.remind_at is not None:
                seat.remind_at += seconds

    def seat_of(self, user_id: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def last_seat_of(self, user_id: int) -> int | None:
        """Their seat, or the one that they left if nobody has taken it."""
        return next((index for index, seat in enumerate(self.seats) if seat.last_holder == user_id), None)

    def mark_of(self, user_id: int) -> str:
        return blake2b(f"{self.guild_id}:{self.id}:{user_id}".encode(), digest_size=8).hexdigest()

    def bars(self, user_id: int) -> bool:
        return user_id in self.barred or self.mark_of(user_id) in self.barred_marks

    def can_be_taken_over(self, seat: int) -> bool:
        """Whether anyone could take that seat now. At a table by invitation, it must have been offered."""
        chair = self.seats[seat]
        allowed = self.table_rules.take_over and (not self.invite_only or chair.offered_to is not None)
        return self.status == "live" and chair.abandoned and allowed

    def pause_asked_lately(self, now: float) -> bool:
        return self.pause_asked_at is not None and now - self.pause_asked_at < REQUEST_LIFE

    def standing_votes(self, now: float) -> list[int]:
        return self.pause_votes if self.pause_asked_lately(now) else []

    def awaits(self, user_id: int) -> bool:
        return self.status == "live" and self.pause is None and self.seat_of(user_id) in self.waiting
