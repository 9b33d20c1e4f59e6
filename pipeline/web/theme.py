"""A book's theme as a style sheet, and its logo and motif as pictures."""

from collections.abc import Callable
from typing import NamedTuple

from pipeline.book.style import Style
from pipeline.colour import contrast, hex_code, luminance, mixed
from pipeline.figure import BLACK, WHITE, Ink
from pipeline.products.player.playlist import Playlist
from pipeline.render.svg import to_svg
from pipeline.web.assets import Assets
from pipeline.web.data import pictogram_svg
from pipeline.web.fonts import font_rules

READABLE = 4.6  # a little over what WCAG asks of small text
WORTH_DARKENING = 3  # a colour with less contrast to white keeps its look, under black text
# The game's text keeps its contrast on any page between these and its own.
DARKEST_LIGHT_PAGE, LIGHTEST_DARK_PAGE = 0.83, 0.016  # as luminance
DARK_PAGE = (0.078, 0.086, 0.102)
MOTIF_PICTURES = 6
STEPS = 50


class SiteTheme(NamedTuple):
    """Paths among the assets. A plain book has none."""

    theme: str
    logo: str
    motif: list[str]
    assets: Assets
    notes: list[str]


def site_theme(playlist: Playlist) -> SiteTheme:
    style, assets = playlist.style, Assets()
    texts = [playlist.title, *{each.group for each in playlist.entries}]
    texts += [text for _, text in style.words.overrides]
    rules, notes = font_rules(style.fonts, "".join(texts), assets, licensed=playlist.web_fonts)
    rules += _colour_rules(style)
    if style.theme.corners == "round":
        rules.append(":root { --theme-radius: 0.9rem; }")
    elif style.theme.display != "plain":
        rules.append(":root { --theme-radius: 0.15rem; }")
    logo = style.logo and to_svg(style.logo, style.fonts, playlist.title, on_paper=False)
    return SiteTheme(
        assets.add("\n".join(rules).encode(), ".css") if rules else "",
        assets.add(logo.encode(), ".svg") if logo else "",
        [assets.add(pictogram_svg(each).encode(), ".svg") for each in style.motif[:MOTIF_PICTURES]],
        assets,
        notes,
    )


def theme_colours(accent: Ink, panel: Ink) -> tuple[dict[str, Ink], dict[str, Ink]]:
    """The page's properties in light and in dark mode. The game derives its own from the accent."""
    under_white = _moved(accent, BLACK, lambda ink: contrast(ink, WHITE) >= READABLE)
    is_pale = contrast(accent, WHITE) < WORTH_DARKENING
    light: dict[str, Ink] = {
        "theme-accent": accent,
        "brand": accent if is_pale else under_white,
        "on-brand": BLACK if is_pale else WHITE,
        "page": _moved(
            mixed(panel, WHITE, 0.3), WHITE, lambda ink: luminance(ink) >= DARKEST_LIGHT_PAGE
        ),
    }
    dark: dict[str, Ink] = {
        "brand": mixed(under_white, BLACK, 0.25),
        "on-brand": WHITE,
        "page": _moved(
            mixed(DARK_PAGE, accent, 0.06), BLACK, lambda ink: luminance(ink) <= LIGHTEST_DARK_PAGE
        ),
    }
    return light, dark


def _moved(ink: Ink, towards: Ink, suits: Callable[[Ink], bool]) -> Ink:
    return next(filter(suits, (mixed(ink, towards, n / STEPS) for n in range(STEPS))), towards)


def _colour_rules(style: Style) -> list[str]:
    if not style.palette.is_coloured:
        return []
    light, dark = (
        ":root { " + " ".join(f"--{name}: {hex_code(ink)};" for name, ink in inks.items()) + " }"
        for inks in theme_colours(style.palette.accent, style.palette.panel)
    )
    return [
        f"@media screen {{ {light} }}",
        f"@media screen and (prefers-color-scheme: dark) {{ {dark} }}",
    ]
