"""A server's bulletins and its timed work, each by the topic that it is stored under; and hourly work."""

from bot import removals
from bot.delivery.bulletins import Writers
from bot.host import bans, held_posts, privacy
from bot.host.appointments import Handlers
from bot.host.lobby import lobby_checks
from bot.ladder import leaderboards, podiums, seasons
from bot.messages import admin_pages, hub, lobby
from bot.puzzle import daily_post, of_the_day, puzzle_posts
from bot.tournaments import announcements, post, progress, topics
from data.ladder.posts import LEADERBOARD, PODIUM

BULLETINS: Writers = {
    LEADERBOARD: leaderboards.bulletin,
    PODIUM: podiums.bulletin,
    held_posts.TOPIC: admin_pages.held_posts,
    hub.TOPIC: hub.bulletin,
    lobby_checks.SEAT_SHORT: lobby.seat_short,
    puzzle_posts.TOPIC: daily_post.bulletin,
    topics.POST: post.bulletin,
    topics.CHAMPION: announcements.champion,
    topics.BYES: announcements.byes,
    topics.CANCELLED: announcements.cancelled,
}
APPOINTMENTS: Handlers = {
    seasons.TOPIC: seasons.turn_monthly,
    bans.TOPIC: removals.enforce_ban,
    held_posts.TOPIC: held_posts.tell_if_long,
    privacy.TOPIC: removals.finish_erasing,
    topics.PROGRESS: progress.on_appointment,
    puzzle_posts.TOPIC: puzzle_posts.new_day,
}
HOURLY = (of_the_day.make_ahead,)
