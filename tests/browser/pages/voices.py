"""A browser's voices, which note what they are asked to say."""

VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = (each) => {
  if (each.text) said.push([each.voice.name, each.text]);
  if (!window.endless) setTimeout(() => each.onend?.());
};
"""


def hears(screen, text):
    screen.page.wait_for_function("(text) => said.some((each) => each[1].includes(text))", arg=text)
