"""Where things stand, in words."""

from bot.games.towers.wording import Voice
from engine.towers.rules import Rules
from engine.towers.scoring import finishers
from engine.towers.state import View
from engine.towers.track import SPACES
from engine.towers.views import buried
from render.caption import round_title
from render.towers.alt_text import holdings, space_contents
from render.towers.names import card_name, colour_of, tower_name
from words import all_of, headed, series, tr, tr_plural, with_full_stop

WARNING_ROUNDS = 3


def standings(rules: Rules, voice: Voice, view: View) -> list[str]:
    return [headed(voice.player(seat), holdings(rules, view, seat)) for seat in range(view.seats)]


def last_call(rules: Rules, voice: Voice, view: View) -> list[str]:
    """A warning, if the end is near."""
    limit, done = rules.content.round_limit, finishers(rules, view)
    if view.ending or not (done or view.round > limit - WARNING_ROUNDS):
        return []
    if done:
        # Translators: {names} are the players who have every wizard inside and every bottle filled.
        warning = tr("**Last round!** Finished: {names}.", names=all_of(map(voice.in_list, done)))
    elif rules.published:
        warning = tr(
            "**The game ends after round {number}.** Most wizards inside and bottles filled wins.",
            number=limit,
        )
    else:
        warning = tr("**The game ends after round {number}.** Most wizards inside wins.", number=limit)
    return [" ".join([warning, tr("Potions in hand break a tie.")])]


def where_the_keep_is(view: View) -> str:
    # Translators: {space} is the number of a space on the track.
    return tr("Ravenskeep is on {space}.", space=view.track.keep)


def who_is_to_play(voice: Voice, view: View) -> str:
    return tr("**{name} is to play.**", name=voice.name(view.mover))


def distances(rules: Rules, view: View, seat: int) -> str:
    """What the picture leaves a player to count: how far their wizards have to go."""
    track = view.track
    steps = sorted((track.keep - space) % SPACES for space in track.spaces_with(seat))
    hidden = buried(rules, view)[seat]
    if not steps:
        return (
            tr("You have no wizard to move until one is freed.")
            if hidden
            else tr("All your wizards are inside.")
        )
    # Translators: {steps} lists how many spaces each of the reader's wizards has to go, such as "3, 12".
    sentences = [tr("Your steps to Ravenskeep: {steps}.", steps=series(f"**{each}**" for each in steps))]
    if hidden and rules.memory:
        # Translators: "Buried" is trapped under a tower.
        sentences.append(
            tr_plural("You have {count} wizard buried.", "You have {count} wizards buried.", hidden)
        )
    return " ".join(sentences)


def hand_line(rules: Rules, view: View) -> str:
    cards = " · ".join(f"**{card_name(rules.cards[card])}**" for card in view.hand)
    return tr("Your hand: {cards}", cards=cards) if cards else tr("Your hand: empty")


def describe(rules: Rules, voice: Voice, view: View) -> str:
    """All that the board's picture shows, in words."""
    heading = with_full_stop(round_title(view.round))
    opening = [
        f"**{heading}**",
        _whose_turn(voice, view),
        where_the_keep_is(view),
    ]
    lines = [
        " ".join(opening),
        tr("Spaces 0 to {last}, each from the ground up. Those left out are bare.", last=SPACES - 1),
    ]
    for space in range(SPACES):
        if contents := space_contents(rules, view.track, space, voice.in_list):
            # Translators: A numbered space of the track, before what stands on it.
            heading = tr("Space {number}", number=space)
            lines.append(headed(f"- {heading}", contents))
    if rules.published:
        towers, spaces = all_of(map(tower_name, rules.tower_shields)), all_of(map(str, rules.ground_shields))
        # Translators: A shield is a coat of arms where Ravenskeep may land. {spaces} are numbers.
        lines.append(
            tr("Shields are on {towers}, and on the ground of {spaces}.", towers=towers, spaces=spaces)
        )
    for seat, count in enumerate(buried(rules, view)):
        # Translators: How many of a player's wizards are trapped under towers.
        hidden = tr_plural("{count} buried", "{count} buried", count)
        lines.append(
            headed(f"{voice.in_list(seat)} ({colour_of(seat)})", f"{holdings(rules, view, seat)} · {hidden}")
        )
    return "\n".join(lines if view.seat is None else [*lines, hand_line(rules, view)])


def _whose_turn(voice: Voice, view: View) -> str:
    if view.ending:
        return tr("The game is over.")
    if view.mover == voice.reader:
        # Translators: It is the reader's turn.
        return tr("To play: you.")
    # Translators: It is that player's turn.
    return tr("To play: {name}.", name=voice.name(view.mover))
