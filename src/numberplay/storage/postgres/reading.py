"""Reading PostgreSQL without making tables in it, or joining its nodes."""

from typing import Any

from numberplay.storage.postgres import statements as sql
from numberplay.storage.postgres.connection import PostgresLine
from numberplay.storage.postgres.schema import version_of
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.store import Saved, StoreError


class PostgresReader:
    def __init__(self, url: PostgresUrl) -> None:
        self._line = PostgresLine(url, lambda db: db.execute(sql.READ_ONLY))
        try:
            if not self._line.run(version_of):
                raise StoreError("No numberplay server has used it.")
        except StoreError as error:
            self.close()
            cause = self._line.refusal or str(error)
            raise StoreError(f"Cannot use {url}: {cause.rstrip('.')}.") from None

    async def load(self, key: str) -> Saved | None:
        rows = self._rows(sql.LOAD, key)
        return Saved(*rows[0]) if rows else None

    async def keys(self, prefix: str) -> list[str]:
        return [key for (key,) in self._rows(sql.KEYS, prefix, prefix)]

    def close(self) -> None:
        self._line.close()

    def _rows(self, statement: str, *values: str) -> list[Any]:
        return self._line.run(lambda db: db.execute(statement, values, binary=True).fetchall())
