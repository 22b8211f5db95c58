from contextlib import closing

import pytest

from sys_tui.store.db.store import Store


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


@pytest.fixture
def rival(home):
    with closing(Store(home)) as store:
        yield store
