"""The page's own words, by the keys that its HTML and scripts use."""

from words import tr_context


def words_of_the_page() -> dict[str, str]:
    return {
        # Translators: The demo is a web page that imitates Discord. "Spellseeker" is the bot's name.
        "title": tr_context("demo page", "Spellseeker demo"),
        "channels": tr_context("demo page", "Channels"),
        # Translators: Before a menu of members' names: whom you are playing as. Keep it very short.
        "member": tr_context("demo page", "You are"),
        # Translators: Above a menu of languages: that of the member whom you are playing as.
        "language": tr_context("demo page", "Your language"),
        # Translators: Above a menu of languages: that of the Discord server's public posts.
        "serverLanguage": tr_context("demo page", "Server's language"),
        # Translators: Above buttons that move the clock forward.
        "skip": tr_context("demo page", "Skip ahead"),
        "hour": tr_context("demo page", "An hour"),
        "day": tr_context("demo page", "A day"),
        "about": tr_context(
            "demo page",
            "The real bot, on a pretend server. Nothing leaves this machine, and nothing is kept.",
        ),
        "messages": tr_context("demo page", "Messages"),
        "empty": tr_context("demo page", "Nothing here yet. Type / to see what the bot can do."),
        "suggestions": tr_context("demo page", "Suggestions"),
        "line": tr_context("demo page", "Message or command"),
        # Translators: In the empty line at the bottom of a phone's screen. Keep it short.
        "hint": tr_context("demo page", "Type / for commands"),
        "send": tr_context("demo page", "Send"),
        "close": tr_context("demo page", "Close"),
        "picture": tr_context("demo page", "Picture"),
        "enlarge": tr_context("demo page", "Enlarge"),
        # Translators: Marks a message that was sent with no notification.
        "silent": tr_context("demo page", "silent"),
        "edited": tr_context("demo page", "edited"),
        "private": tr_context("demo page", "Only you can see this"),
        "dismiss": tr_context("demo page", "Dismiss"),
        # Translators: {count} is a number of messages, which may be 1.
        "unread": tr_context("demo page", "{count} unread", count="{count}"),
        "offline": tr_context(
            "demo page", "The demo is not answering. If it has been stopped, start it again."
        ),
    }
