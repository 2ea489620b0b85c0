"""Which voice reads, among stand-ins named as Apple's are."""

import json

import pytest

from tests.browser.pages.voices import VOICES, hears

APPLE = [
    ("Albert", "en-US", "speech.synthesis.voice.Albert"),
    ("Burbujas", "en-US", "speech.synthesis.voice.Bubbles"),
    ("Eddy", "en-GB", "eloquence.en-GB.Eddy"),
    ("Fred", "en-US", "speech.synthesis.voice.Fred"),
    ("Karen", "en-AU", "voice.compact.en-AU.Karen"),
    ("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
    ("Serena", "en-GB", "voice.enhanced.en-GB.Serena"),
    ("Samantha", "en-US", "voice.compact.en-US.Samantha"),
]


def device(house, locale, voices=APPLE, default=None):
    """Without a default, every voice claims to be it, as in Safari."""
    listed = [
        {"name": name, "lang": lang, "voiceURI": f"com.apple.{address}"}
        | {"localService": True, "default": default in (None, name)}
        for name, lang, address in voices
    ]
    screen = house.device(locale=locale)
    screen.page.add_init_script(VOICES % json.dumps(listed))
    screen.page.goto(house.url)
    screen.tap("Read aloud")
    return screen


@pytest.mark.parametrize(
    ("locale", "default", "reader"),
    [
        ("en-US", None, "Samantha"),
        ("en-GB", None, "Serena"),
        ("fr-FR", None, "Samantha"),
        ("en-US", "Karen", "Karen"),
        ("en-US", "Albert", "Samantha"),
    ],
)
def test_the_chosen_voice_reads_or_else_the_best_plain_one(house, locale, default, reader):
    screen = device(house, locale, default=default)
    hears(screen, "I will read to you")
    assert {voice for voice, _ in screen.page.evaluate("said")} == {reader}


def test_a_novelty_voice_never_reads(house):
    device(house, "en-US", APPLE[:2]).sees("This device has no voice")
