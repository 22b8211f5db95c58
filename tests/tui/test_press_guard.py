from tests.rig.person import setup_of
from tests.rig.pilot import playing


async def test_a_second_press_soon_after_the_question_counts_and_a_repeat_is_explained():
    async with playing(setup_of(counters=9)) as ann:
        for now, counts in ((10, True), (10.2, True), (10.23, False)):
            ann.app.guard.clock = lambda now=now: now
            await ann.see("Your turn")
            asked = ann.frame.decision
            await ann.press("s")
            await ann.until(lambda: ann.frame.decision != asked or "held key" in ann.text)  # noqa: B023
            assert (ann.frame.decision != asked) == counts
