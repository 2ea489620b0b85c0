"""From bytes to text.

A class list is too short, and too unlike prose, for letter statistics alone. So an old code page is
judged first by whether it spells headings and names, and charset-normalizer breaks the ties.
"""

import codecs
import re
import unicodedata
from contextlib import suppress

from numberplay.engine.refusals import Refused
from numberplay.rosters.faults import RosterFault
from numberplay.rosters.layout.headings import senses_of

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
# Each is in order of how likely it is.
_LATIN = ("cp1252", "cp1250", "cp1254", "cp1257", "iso8859_2", "mac_roman", "cp850", "cp852")
_OTHERS = (
    *("cp1251", "cp1253", "koi8_u", "cp866", "mac_cyrillic", "iso8859_5", "iso8859_7"),
    *("cp1255", "cp1256", "euc_kr", "gb2312", "cp932", "big5", "gb18030", "euc_jp", "cp874"),
)
_ALPHABETS = [
    {*letters}
    for letters in (
        *("áéíóúüñ", "àâçéèêëîïôû", "äöüßé", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "æøåé", "äöõüšž"),
        *("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "čćđšž", "áéíóöőúüű", "ăâîşţ"),
        *("çğ\u0131öşüâ\u0307", "ąčęėįšųūž", "āčēģīķļņšūž", "áéíóúöæð"),
    )
]
_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\xa0\u3000’\u2013\u2014“”«»•№°º、\uff0c])+")
_MISSPELT = re.compile(
    "ø[aeiíá]|[aeiouy]ø|ì[a-z]|^è[a-z]r|[a-z][æõ]$|[aeiou]ð[aeio]"  # Czech or Turkish as Western
    "|^[ьыъ]|[аеиоуыэюяй][ьыъ]|^[бвгджзйклмнпрстфхцчшщ]{4}|[ђѓєѕјљњћќўџґ].*[ёыэъ]"
    "|ς.|σ$|[άέήίόύώΐΰ].*[άέήίόύώΐΰ]|[ךםןףץ].|[כמנצ]$|ة."  # noqa: RUF001
)
_MOST_WORDS = 300


def text_of(file: bytes) -> str:
    text = _decoded(file)
    sample = text[:2000]
    controls = sum(char < " " and char not in "\t\n\r\f\v\x1a" for char in sample.rstrip("\0"))
    if file.startswith(_DOCUMENTS) or controls * 20 > len(sample):
        raise Refused(RosterFault.ROSTER_NOT_A_LIST)
    # UTF-8 that a spreadsheet took for Windows-1252 and saved again: ZoÃ«.
    with suppress(UnicodeError):
        text = text.lstrip("\ufeff").encode("cp1252").decode()
    return text.replace("\0", "").lstrip("\ufeff")


def _decoded(file: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if file.startswith(mark):
            return file.decode(encoding, "replace")
    start = file[:2000].rstrip(b"\0")
    even, odd = (sum(byte < 7 for byte in start[side::2]) for side in (0, 1))
    if b"\0" in start and max(even, odd) * 4 > len(start):
        return file.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    text = file.decode(errors="replace")
    broken = text.count("\ufffd") - file.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    if broken * 4 <= sound or file.startswith(codecs.BOM_UTF8):
        return text
    return file.decode(_code_page(file), "replace")


def _code_page(file: bytes) -> str:
    lines = dict.fromkeys(line[:500] for line in file.splitlines() if not line.isascii())
    sample = b"\n".join(list(lines)[:100])
    scores = {page: _spelling(sample.decode(page, "replace")) for page in (*_LATIN, *_OTHERS)}
    best = [page for page, score in scores.items() if score == max(scores.values())]
    if len(best) == 1 or best[0] in (*_LATIN, "cp1251", "euc_kr"):
        return best[0]
    from charset_normalizer import from_bytes

    match = from_bytes(sample, cp_isolation=best).best()
    return match.encoding if match else best[0]


def _spelling(text: str) -> float:
    words = [word for word in _WORD.findall(text) if len(word) > 1 and not word.isascii()]
    words = words[:_MOST_WORDS]
    return sum(map(_likelihood, words)) / len(words) if words else 1


def _likelihood(word: str) -> float:
    letters = [char for char in word if unicodedata.category(char) != "Mn"]
    if not letters or not all(map(str.isalpha, letters)):
        return 0
    if any(senses_of(word)):
        return 3
    scripts = {unicodedata.name(char, "?").split()[0] for char in letters}
    small = word.lower()
    if scripts == {"LATIN"}:
        accented = [char for char in small if not char.isascii()]
        if len(accented) > len(word) * 0.7 or not any({*accented} <= each for each in _ALPHABETS):
            return 0.1
    elif "HALFWIDTH" in scripts or (
        len(scripts) > 1 and not scripts <= {"CJK", "HIRAGANA", "KATAKANA"}
    ):
        return 0
    if _MISSPELT.search(small):
        return 0.4
    if scripts == {"GREEK"} and word.istitle():
        # Greek names nearly all carry one accent, which other scripts taken for Greek do not.
        return 1.1 if unicodedata.normalize("NFD", word) != word else 0.4
    if re.sub("^(Ma?c|De|Le)(?=[A-Z])", "", word).istitle():
        return 1
    return 0.8 if word.islower() else 0.9 if word == word.upper() else 0.2
