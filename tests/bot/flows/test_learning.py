"""`/learn`, from the hub to a first game."""

from data.lessons import load_course
from tests.bot.harness import directions, labels, text


async def test_a_stranger_learns_from_the_hub_in_private_and_tries_again_after_a_wrong_move(opening):
    async with opening() as club:
        ada = club.player("Ada")
        (hub,) = club.channel.history()
        assert labels(hub)[:3] == ["Play", "Open tables", "Learn"]
        lesson = await ada.click(await ada.click(hub, "Learn"), "Seeker of Spells")
        assert lesson.ephemeral and lesson.attachments and "lesson 1 of 10" in text(lesson)
        first_picture = lesson.attachments[0].filename
        assert "Both greens lie to the East" in text(await ada.click(lesson, "Hint"))
        wrong = await ada.press(lesson, "pick:3")
        assert "Not quite" in text(wrong) and "⬅️ −2" in text(wrong)
        assert wrong.attachments[0].filename != first_picture
        right = await ada.press(await ada.click(wrong, "Try again"), "pick:1")
        assert "lesson 2 of 10" in text(await ada.click(right, "Next: Over the edge"))
        assert labels(await ada.slash("learn"))[0] == "Seeker of Spells: 1 of 10 done"
        assert len(club.channel.history()) == 1 and not club.channel.threads and not ada.dms


async def test_a_whole_course_in_words_by_dm_survives_a_restart_and_ends_in_a_game_against_easy(opening):
    async with opening() as club:
        ada = club.player("Ada")
        await ada.slash("preferences", text_only=True)
        shown = await ada.slash("learn", "dm", game="seeker")
        for lesson in load_course("seeker").lessons:
            assert "Books, row by row" in text(shown) and not shown.attachments
            for choice in lesson.solution:
                shown = await ada.press(shown, choice)
                if choice.startswith("queue"):
                    await club.restart()
                    shown = await ada.slash("learn", "dm", game="seeker")
            assert lesson.praise in text(shown)
            shown = await ada.click(shown, labels(shown)[0])
        assert directions(ada.panel) and {seat.level for seat in (await club.match()).seats} == {None, "easy"}


async def test_any_lesson_can_be_chosen_and_a_message_left_behind_catches_up(opening):
    async with opening() as club:
        ada = club.player("Ada")
        left_behind = await ada.slash("learn", game="towers")
        contents = await ada.click(await ada.slash("learn", game="towers"), "Lessons")
        assert "Play the easy computer" in labels(contents)
        assert "lesson 4 of 7" in text(await ada.choose(contents, "▫️ 4."))
        caught_up = await ada.press(left_behind, "to.card.2")
        assert "lesson 4 of 7" in text(caught_up) and "from earlier" in text(caught_up)
