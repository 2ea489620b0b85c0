"""All that msgspec raises for JSON that it cannot read."""

from msgspec import DecodeError

BAD_JSON = (DecodeError, UnicodeError, RecursionError)
