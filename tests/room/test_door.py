"""Who a caller is, and who is kept out."""

import pytest

from sys_tui.room import config, directory, owner
from sys_tui.room.door import TurnedAway
from tests.room.stage import staged

WRONG_CODE = "A2A-A2A-A2A"


async def test_the_key_decides_who_someone_is(stage):
    ann, _ = stage.enter("Ann"), stage.enter("Bob")
    assert stage.enter("Bob", key="key of Ann").member is ann.member


@pytest.mark.parametrize("key", ["another", None])
@pytest.mark.parametrize("name", ["Alice", "ALICE", "A1ice", "\u0410lice", "Alicé", "A l.ice"])
async def test_a_name_and_its_look_alikes_stay_with_the_first_key(stage, name, key):
    stage.room.dismiss(stage.enter("Alice"))
    with pytest.raises(ValueError, match="taken"):
        stage.enter(name, key=key)


@pytest.mark.parametrize("name", ["", "a\x1b[2J", "You", "Your turn", "x" * 21, "a\u202eb"])
async def test_what_cannot_be_a_name(stage, name):
    with pytest.raises(ValueError, match="name"):
        stage.enter(name)


async def test_a_guest_holds_a_name_only_while_here_or_seated(stage):
    stage.room.dismiss(stage.enter("Gil", key=None))
    guest = stage.enter("Gil", key=None)
    guest.quick_play()
    stage.room.dismiss(guest)
    with pytest.raises(ValueError, match="taken"):
        stage.enter("Gil")
    assert stage.enter(guest.guest_code.lower(), key=None).account == guest.account


async def test_a_device_code_works_once(stage):
    ann = stage.enter("Ann")
    code = ann.device_code()
    assert stage.enter(code, key="phone").member is ann.member
    assert stage.enter("whoever", key="phone").member is ann.member
    with pytest.raises(ValueError, match="wrong, used or too old"):
        stage.enter(code, key="third")


async def test_a_device_code_expires(stage, monkeypatch):
    code = stage.enter("Ann").device_code()
    later = directory.monotonic() + config.DEVICE_CODE_SECONDS + 1
    monkeypatch.setattr(directory, "monotonic", lambda: later)
    with pytest.raises(ValueError, match="too old"):
        stage.enter(code, key="phone")


async def test_guesses_are_limited_by_address(stage):
    code = stage.enter("Ann").device_code()
    for attempt in range(config.GUESS_BURST):
        with pytest.raises(ValueError, match="is wrong"):
            stage.enter(WRONG_CODE, key=f"key {attempt}", address="192.0.2.1")
    with pytest.raises(ValueError, match="too many"):
        stage.enter(code, key="phone", address="192.0.2.1")
    assert stage.enter(code, key="phone").member.name == "Ann"


async def test_a_full_room_admits_only_those_with_a_seat(home):
    async with staged(home, max_players=1) as stage:
        ann = stage.enter("Ann")
        ann.quick_play()
        stage.room.dismiss(ann)
        stage.enter("Bob")
        with pytest.raises(TurnedAway, match="full"):
            stage.enter("Cat")
        assert stage.enter("Ann").member is ann.member


async def test_a_kick_ends_the_visit_but_not_the_welcome(stage):
    link = stage.connect("Ann", terminal=False)
    await link.see("Welcome")
    owner.kick(stage.room, "ann")
    await link.ended()
    assert "removed you" in link.text
    assert stage.enter("Ann")


async def test_names_bans_mutes_and_ignores_outlast_a_restart(home):
    async with staged(home) as stage:
        ann, _, _ = stage.enter("Ann"), stage.enter("Bob"), stage.enter("Cat")
        stage.enter("Dan", address="192.0.2.1")
        ann.say("/ignore Bob")
        owner.mute(stage.room, "Cat", True)
        owner.ban(stage.room, "Dan", True)
    async with staged(home) as stage:
        ann, bob, cat = stage.enter("Ann"), stage.enter("Bob"), stage.enter("Cat")
        bob.say("hello")
        assert (len(ann.heard), len(cat.heard)) == (0, 1)
        with pytest.raises(ValueError, match="muted"):
            cat.say("hello")
        for name, address in (("Dan", "192.0.2.2"), ("Eve", "192.0.2.1")):
            with pytest.raises(TurnedAway, match="banned"):
                stage.enter(name, address=address)
        owner.ban(stage.room, "Dan", False)
        assert stage.enter("Dan", address="192.0.2.1")


async def test_a_guest_stays_muted_after_returning_to_their_seat(stage):
    guest = stage.enter("Gil", key=None)
    guest.quick_play()
    owner.mute(stage.room, "Gil", True)
    stage.room.dismiss(guest)
    with pytest.raises(ValueError, match="muted"):
        stage.enter(guest.guest_code, key=None).say("hello")


async def test_chat_is_limited_in_length_and_rate(stage):
    ann = stage.enter("Ann")
    with pytest.raises(ValueError, match="at most"):
        ann.say("x" * (config.MAX_CHAT_LENGTH + 1))
    for _ in range(config.CHAT_BURST):
        ann.say("Your turn")
    with pytest.raises(ValueError, match="too fast"):
        stage.enter("Ann").say("again")
    assert [said.text for said in ann.heard] == ["your turn"] * config.CHAT_BURST
