"""Tells a config's owner which phrases there are, and which of their own go unused."""

import json
from collections.abc import Iterable

from pipeline.config.plan import Config
from pipeline.config.wording import Override, listing
from pipeline.figure import Page, Text, flatten
from pipeline.locales.phrases import BLANK, FORMS
from pipeline.products.styling import words_for

# These leave no words of their own on a page, or belong to another product of the same config.
UNSEEN = ("locale", "date.", "join.", "player.", "cover.", "bundle.")
NOT_IN_A_DAILY = ("book.", "cover.", "class.", "copyright.", "bundle.")


def phrase_list(config: Config) -> str:
    phrases = listing(words_for(config)).items()
    lines = (f"  {key}: {json.dumps(text, ensure_ascii=False)}" for key, text in phrases)
    return "\n".join(["wording:", *lines]).replace("\u00a0", "\\u00a0")


def unprinted_notes(config: Config, pages: Iterable[Page]) -> list[str]:
    """Found by looking for their letters, which holds whatever the parts of the book are."""
    wanted = [
        each
        for each in config.overrides
        if each.keys and not each.key.startswith(UNSEEN) and not each.key.endswith(FORMS)
    ]
    for page in pages:
        if not wanted:
            break
        items = flatten(page.figure.items)
        printed = _letters("".join(item.text for item in items if isinstance(item, Text)))
        wanted = [each for each in wanted if not _is_in(printed, each.text)]
    return _notes(config, wanted, "on these pages")


def daily_notes(config: Config) -> list[str]:
    unused = [each for each in config.overrides if each.key.startswith(NOT_IN_A_DAILY)]
    return _notes(config, unused, "in a daily")


def _is_in(printed: str, phrase: str) -> bool:
    return all(_letters(part) in printed for part in BLANK.sub("\n", phrase).split("\n"))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.upper()))


def _notes(config: Config, unused: list[Override], where: str) -> list[str]:
    """One note, since a whole translation has many."""
    if not unused:
        return []
    first, *rest = unused
    others = f" Nor are {len(rest)} more." if rest[1:] else ""
    others = others or "".join(f" Nor is '{each.key}'." for each in rest)
    cause = f"The phrase '{first.key}' is not printed {where}.{others}"
    mend = "If you meant another, 'puzzlepress wording' lists them all."
    return [config.note(first.keys, cause, mend)]
