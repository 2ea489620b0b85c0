"""The built client against MDN's record of what Safari 15.0 on an iPad can do."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
import tinycss2

from tests.support.repository import built

MDN = Path(__file__).parents[3] / "client/node_modules/@mdn/browser-compat-data/data.json"

HARMLESS_STYLES = {
    # For mice, other browsers and Windows.
    *("cursor: default", "cursor: pointer", "resize", "scrollbar-width"),
    *("-moz-progress-bar", "forced-color-adjust"),
    # Finer points of print and selection.
    *("break-after: avoid", "page", "user-select: all", "text-decoration: wavy"),
    # From Safari 15.4. Before it, the default focus ring and alignment serve.
    *("focus-visible", "appearance: auto", "overflow-wrap: anywhere"),
    *("align-content: start", "align-self: end", "justify-content: start"),
}
CHECKED_NAMES = {"moveBefore", "reconnect"}
"""Preact tests for the first, and the second is partysocket's own."""


@pytest.fixture(scope="module")
def mdn():
    return json.loads(MDN.read_text(encoding="utf-8"))


def prefixes(feature):
    """The prefixes under which Safari 15.0 has the feature. None at all if it lacks it."""
    support = feature["__compat"]["support"]["safari_ios"]
    return {
        each.get("prefix", "")
        for each in (support if isinstance(support, list) else [support])
        if re.fullmatch(r"≤?[\d.]+", added := str(each["version_added"]))
        and float(added.lstrip("≤")) <= 15
        and float(each.get("version_removed", 99)) > 15
        and not each.keys() & {"flags", "alternative_name"}
    }


def features(group):
    """Each feature in the group and under it, with its name."""
    for name, feature in group.items():
        if name != "__compat":
            if "__compat" in feature:
                yield name, feature
            yield from features(feature)


def lacking(*groups):
    """The names that only features missing from Safari 15.0 have."""
    known = defaultdict(set)
    for group in groups:
        for name, feature in features(group):
            known[name.removesuffix("_static")] |= prefixes(feature)
    return {name for name, found in known.items() if "" not in found}


def declarations(rules):
    for rule in rules:
        if rule.type == "declaration":
            yield rule
        elif getattr(rule, "content", None):
            yield from declarations(tinycss2.parse_blocks_contents(rule.content))


def too_new_styles(css, mdn):
    styles, found = mdn["css"], set()
    declared = list(declarations(tinycss2.parse_stylesheet(css)))
    names = {each.lower_name for each in declared}
    for each in declared:
        if feature := styles["properties"].get(each.lower_name):
            if not {prefix + each.lower_name for prefix in prefixes(feature)} & names:
                found.add(each.lower_name)
            else:
                keywords = {token.lower_value for token in each.value if token.type == "ident"}
                newer = {word for word in keywords & feature.keys() if not prefixes(feature[word])}
                found |= {f"{each.lower_name}: {word}" for word in newer}
    selectors = " ".join(re.findall(r"([^{};]*)\{", css))
    found |= set(re.findall(r":([a-z-]+)", selectors)) & lacking(styles["selectors"])
    found |= set(re.findall(r"@([a-z-]+)", css)) & lacking(styles["at-rules"])
    values = " ".join(tinycss2.serialize(each.value) for each in declared)
    found |= set(re.findall(r"([a-z-]+)\(", values)) & lacking(styles["types"])
    return found


def too_new_calls(script, mdn):
    called = set(re.findall(r"\b([A-Za-z]\w{2,})\(", script))
    called |= set(re.findall(r"\b(?:Intl|navigator|crypto|document)\.(\w+)", script))
    return called & lacking(mdn["api"], mdn["javascript"]["builtins"])


def test_the_styles_use_nothing_that_it_lacks(mdn):
    assert too_new_styles(built(".css"), mdn) - HARMLESS_STYLES == set()


def test_the_script_calls_nothing_that_it_lacks(mdn):
    assert too_new_calls(built(".js"), mdn) - CHECKED_NAMES == set()


def test_newer_features_would_be_noticed(mdn):
    css = "@container (width>1px){a:has(b){color:color-mix(in srgb,red,blue);overflow:clip}}"
    assert too_new_styles(css, mdn) == {"container", "has", "color-mix", "overflow: clip"}
    script = "a.findLast(b);structuredClone(c);new Intl.DurationFormat;d.map(e)"
    assert too_new_calls(script, mdn) == {"findLast", "structuredClone", "DurationFormat"}
