"""The project's own files, as tests read them."""

import re
from pathlib import Path

from numberplay.web.client import CLIENT

ROOT = Path(__file__).parents[2]
LANGUAGES = sorted(
    path.stem for path in (ROOT / "client/locales").glob("*.ts") if path.with_suffix("").is_dir()
)


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def built(ending):
    paths = list((CLIENT / "assets").glob(f"*{ending}"))
    assert paths
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
