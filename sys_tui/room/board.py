"""The lobby's talk, which outlasts a restart."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from sys_tui.store.database_thread import DatabaseThread, Write
from sys_tui.store.db.board import MOST_LINES, Post, load_posts, oldest_kept, save_posts


class Board:
    def __init__(self, database: DatabaseThread) -> None:
        self._database = database
        self._posts: deque[Post] = deque(maxlen=MOST_LINES)

    async def load(self) -> None:
        self._posts.extend(await self._database.ask(load_posts))

    def newest_first(self) -> Iterator[Post]:
        oldest = oldest_kept()
        return (post for post in reversed(self._posts) if post.at >= oldest)

    def add(self, post: Post) -> None:
        self._posts.append(post)
        self._save()

    def clear(self, is_unwanted: Callable[[Post], bool]) -> None:
        """And whatever has grown too old."""
        kept = [post for post in self.newest_first() if not is_unwanted(post)]
        if len(kept) < len(self._posts):
            self._posts = deque(reversed(kept), MOST_LINES)
            self._save()

    def _save(self) -> None:
        self._database.write(self, Write("the board", partial(save_posts, posts=[*self._posts])))
