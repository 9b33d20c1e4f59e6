"""The settings under `bundle`."""

from typing import Annotated

from pipeline.config.part import Part
from pipeline.config.values import Prose, one_of

USES = ("classroom", "personal")


class BundleSettings(Part):
    use: Annotated[str, *one_of(*USES, what="a kind of use")] = "classroom"
    """What the usual terms allow: classroom (at home or in one classroom), or personal."""
    terms: Prose = ""
    """Your own terms of use, or a Markdown file of them."""
