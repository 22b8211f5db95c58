"""The season, as a visitor meets it."""

from tests.room.stage import after_a_game, staged


async def test_a_game_between_members_is_in_the_season_after_a_restart(home):
    async with staged(home) as stage:
        await after_a_game(stage)
    async with staged(home) as stage:
        stage.enter("Bob").send("nick", "[b]Rob")
        link = stage.connect("Cat", size=(40, 20))
        await link.see("Quick play")
        link.send("m")
        await link.see(". [b]Rob")
        script = stage.connect("Ann", terminal=False)
        await script.see("You are in the lobby")
        script.send("season\n")
        await script.see("Past champions")
        assert "of 2." in script.text
        assert "(1 game)" in script.text


async def test_a_guest_is_told_why_they_have_no_place(stage):
    guest = stage.connect("Gil", key=None)
    await guest.see("Quick play")
    guest.send("m")
    await guest.see("A guest has no place")
    await guest.see("Nobody has played yet")
