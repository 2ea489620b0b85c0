"""A PostgreSQL URL, which may hold a password that no message may repeat."""

import re
from urllib.parse import parse_qsl, unquote

from numberplay.storage.store import StoreError

MALFORMED = (
    "The database URL should look like postgresql://user:password@host:5432/database,"
    " with any @ / ? # % & or space in the password percent-encoded."
)
_HOST = r"(?:\[[0-9a-fA-F:.]+\]|[^@/?#:,\[\s]*)(?::\d*)?"
_SHAPE = re.compile(
    r"postgres(?:ql)?://(?:[^@/:]*(?::(?P<password>[^@/]*))?@)?"
    rf"(?P<place>{_HOST}(?:,{_HOST})*(?:/[^@?]*)?)(?:\?(?P<query>[^@]*))?"
)


class PostgresUrl:
    def __init__(self, url: str) -> None:
        # libpq would take part of an unescaped password for the host, and repeat it in an error.
        if not (parts := _SHAPE.fullmatch(url)):
            raise StoreError(MALFORMED)
        self.secret_text = url
        self._place = parts["place"]
        in_query = [value for name, value in parse_qsl(parts["query"] or "") if "password" in name]
        self._passwords = {parts["password"], unquote(parts["password"] or ""), *in_query}

    def __repr__(self) -> str:
        return f"postgresql://{self._place}"

    def without_password(self, text: str) -> str:
        for password in sorted(filter(None, self._passwords), key=len, reverse=True):
            text = text.replace(password, "…")
        return text
