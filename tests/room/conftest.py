import pytest

from tests.room.stage import staged


@pytest.fixture
async def stage(home):
    async with staged(home) as stage:
        yield stage
