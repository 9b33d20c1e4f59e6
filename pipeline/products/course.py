"""What a book's chapters teach, and whether its drills keep to that order."""

from collections.abc import Iterator, Sequence

from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.products.messages import numbers_text
from pipeline.products.selection import Selection
from pipeline.puzzles.family.tutor import Drill
from pipeline.puzzles.model import PuzzleRequest
from pipeline.puzzles.registry import FAMILIES, family_of, grader_of


def drill_of(section: Section) -> Drill | None:
    supply = section.supply
    if isinstance(supply, PuzzleRequest) and supply.requires:
        return Drill(supply.requires, supply.taught)
    return None


def _lessons(sections: Sequence[Section]) -> Iterator[tuple[str, str]]:
    """The family and the technique of each section that opens with a lesson."""
    for each in sections:
        if each.lesson and each.drill and isinstance(each.supply, PuzzleRequest):
            yield each.supply.recipe.kind.family, each.drill


def chapter_techniques(config: Config) -> set[tuple[str, str]]:
    """Those that a course's chapters teach. A lesson of the first level covers that level."""
    found = set(_lessons(config.sections)) if config.settings.course else set()
    for family, technique in list(found):
        levels = FAMILIES[family].techniques
        if levels[technique] == min(levels.values()):
            found |= {(family, name) for name in levels if levels[name] == levels[technique]}
    return found


def is_first_lesson(sections: Sequence[Section], index: int) -> bool:
    """Of its family."""
    *earlier, own = (family for family, _ in _lessons(sections[: index + 1]))
    return own not in earlier


def new_groundwork(sections: Sequence[Section], index: int) -> list[str]:
    """The topics that this section's lesson needs, and no earlier one did."""

    def topics(own: Sequence[Section]) -> list[str]:
        lessons = _lessons(own)
        return [
            each for family, name in lessons for each in FAMILIES[family].tutor.groundwork(name)
        ]

    return [topic for topic in topics([sections[index]]) if topic not in topics(sections[:index])]


def course_notes(config: Config, selection: Selection) -> list[str]:
    if config.settings.course:
        if any(section.drill for section in config.sections):
            return []
        cause = "'course' has no effect, since no section 'requires' a technique."
        return [config.note(("course",), cause, "Remove it, or add 'requires'.")]
    if selection.is_published or config.reprint_of:
        return []
    if not (early := list(_too_early(config, selection))):
        return []
    cause = f"A technique from a later chapter is needed to finish {numbers_text(early)}."
    mend = "Add 'course: true' for drills that use only what has been taught. Its puzzles differ."
    return [config.note(("sections",), cause, mend)]


def _too_early(config: Config, selection: Selection) -> Iterator[int]:
    sections = config.sections
    for index, listings in enumerate(selection.sections):
        later = {*_lessons(sections[index + 1 :])} - {*_lessons(sections[: index + 1])}
        for listing in listings if later and sections[index].lesson else ():
            _, board, solution, grade = listing.puzzle
            grader = grader_of(listing.puzzle)
            known = [name for name in grader.techniques if (board.family, name) not in later]
            known = [name for name in known if grader.techniques[name] <= (grade.level or 0)]
            if not family_of(board).tutor.finishes(grader, board, solution, known):
                yield listing.number
