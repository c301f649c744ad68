"""What the bot does unasked for a server, by the topic under which each is stored."""

from bot.commands import forget_me
from bot.delivery.bulletins import Writers
from bot.host import bans, held_posts, lobby_checks, privacy, puzzle_posts, seasons
from bot.host.appointments import Keepers
from bot.ladder import leaderboards, podiums
from bot.messages import admin_pages, hub, lobby, puzzle
from bot.tournaments import announcements, entries, post, progress, topics
from data.ladder.posts import LEADERBOARD, PODIUM

BULLETINS: Writers = {
    LEADERBOARD: leaderboards.bulletin,
    PODIUM: podiums.bulletin,
    held_posts.TOPIC: admin_pages.held_posts,
    hub.TOPIC: hub.bulletin,
    lobby_checks.SEAT_SHORT: lobby.seat_short,
    puzzle_posts.TOPIC: puzzle.daily_post,
    topics.POST: post.bulletin,
    topics.CHAMPION: announcements.champion,
    topics.BYES: announcements.byes,
    topics.CANCELLED: announcements.cancelled,
}
APPOINTMENTS: Keepers = {
    seasons.TOPIC: seasons.turn_monthly,
    bans.TOPIC: entries.enforce_ban,
    held_posts.TOPIC: held_posts.tell_if_long,
    privacy.TOPIC: forget_me.resume,
    topics.PROGRESS: progress.keep_appointment,
    puzzle_posts.TOPIC: puzzle_posts.new_day,
}
