"""How solve and grade word their answers."""

import json
import sys
from collections import Counter
from collections.abc import Iterator

import pipeline
from pipeline.catalog.judge import Verdict, better_ladder, check_limit, judge_all
from pipeline.catalog.workers import Workers
from pipeline.cli.app import progress_bar, say
from pipeline.errors import Problem, quoted
from pipeline.files import read_stream
from pipeline.formats.reading import MAX_MEGABYTES, NotedEntry
from pipeline.locales import find_language, words_in
from pipeline.puzzles.model import DrawingOptions, Puzzle, Record
from pipeline.puzzles.registry import family_of, find_ladder, grader_of, level_name, pick

STDIN = "standard input"
BEYOND = "no level: beyond the techniques"
MAX_REGRADED = 20  # to see whether another ladder would help


def answer_file(
    file: str,
    family: str | None,
    variant: str | None,
    gap: int | None,
    format: str,
    jobs: int | None,
    *,
    limit: int | None = None,
    steps_in: str | None = None,
    ladder: str | None = None,
) -> int:
    """Solve up to the limit, or with none grade. Gives the exit code."""
    as_records = pick(format, ("text", "jsonl", "json"), "a format") != "text"
    check_limit(1 if limit is None else limit)
    steps_in, ladder = steps_in and find_language(steps_in), find_ladder(ladder)
    if file == "-":
        data = read_stream(sys.stdin.buffer, STDIN, MAX_MEGABYTES)
        entries = pipeline.parse_puzzles(data, STDIN, puzzle=family, variant=variant, gap=gap)
    else:
        entries = pipeline.read_puzzles(file, puzzle=family, variant=variant, gap=gap)
    tally: Counter[str] = Counter()
    code, beyond = 0, list[Verdict]()
    with Workers(jobs) as workers, progress_bar(beside_data=True) as progress:
        for done, (entry, verdict) in enumerate(
            zip(entries, judge_all(entries, workers, limit, ladder), strict=True), 1
        ):
            progress("Answering", done, len(entries))
            if isinstance(verdict, Problem):
                say(verdict)
                tally["unreadable"], code = tally["unreadable"] + 1, 2
                continue
            tally[_heading(verdict, graded=limit is None)] += 1
            if len(beyond) < min(tally[BEYOND], MAX_REGRADED):
                beyond.append(verdict)
            code = max(code, verdict.status != "unique")
            notes = vars(entry) if isinstance(entry, NotedEntry) else {}
            if as_records:
                where = {"line": entry.line} | {key: note for key, note in notes.items() if note}
                print(json.dumps(_record(verdict, limit, steps_in) | where))
            else:
                lines = _grade_lines(verdict, steps_in) if limit is None else _solve_lines(verdict)
                print(_as_in_file(entry.line, list(lines), verdict, **notes))
    better = better_ladder(beyond)
    advice = [f"With --ladder {better}, more puzzles get a level."] * (better not in (None, ladder))
    if len(entries) > 1:
        summary = [
            f"{len(entries):,} puzzles",
            *(f"{count:8,}  {name}" for name, count in sorted(tally.items())),
        ]
        (say if as_records else print)("\n" + "\n".join(summary + advice))
    else:
        say(*advice)
    return int(code)


def _as_in_file(
    line: int, answer: list[str], verdict: Verdict, sheet: str = "", symbols: str = ""
) -> str:
    """An answer with its place. Solutions are in the file's symbols, and sentences in ours."""
    family, board = family_of(verdict.board), verdict.board
    if symbols:
        ours = "".join(family.drawing.symbols(board, DrawingOptions()))
        grids = [family.notation.as_text(board, each) + "\n" for each in verdict.solutions]
        respelt = {grid: grid.translate(str.maketrans(ours, symbols)) for grid in grids}
        has_sentences = verdict.status == "none" or any(x not in respelt for x in answer[1:])
        answer = [respelt.get(text, text) for text in answer]
        answer += [f"Here {ours} stand for the file's {symbols}."] * has_sentences
    place = f"Sheet {quoted(sheet)}, line" if sheet else "Line"
    return f"{place} {line}: " + "\n".join(answer)


def _heading(verdict: Verdict, *, graded: bool) -> str:
    if verdict.status != "unique" or not graded:
        return verdict.status
    level = verdict.grade.level
    return f"level {level} ({level_name(verdict.board, verdict.grade)})" if level else BEYOND


def _puzzle(verdict: Verdict) -> Puzzle:
    return Puzzle("", verdict.board, verdict.solutions[0], verdict.grade)


def _record(verdict: Verdict, limit: int | None, steps_in: str | None) -> Record:
    if limit is not None:
        return verdict.solve_record()
    if steps_in and verdict.status == "unique":
        return verdict.grade_record() | {"steps": step_records(_puzzle(verdict), steps_in)}
    return verdict.grade_record()


def _solve_lines(verdict: Verdict) -> Iterator[str]:
    count = len(verdict.solutions)
    found = f"{count} solutions" if verdict.complete else f"stopped at {count}; --limit lists more"
    status = f"multiple ({found})" if verdict.status == "multiple" else verdict.status
    yield f"{status}. {verdict.reason}".rstrip()
    for solution in verdict.solutions:
        text = family_of(verdict.board).notation.as_text(verdict.board, solution)
        yield text + "\n" * ("\n" in text)


def _grade_lines(verdict: Verdict, steps_in: str | None) -> Iterator[str]:
    if verdict.status != "unique":
        yield f"{verdict.status}. {verdict.reason}"
        return
    grade = verdict.grade
    parts = [
        _heading(verdict, graded=True),
        grade.hardest and f"hardest {grade.hardest}",
        grade.minutes and f"about {grade.minutes:.0f} min",
        ", ".join(f"{name} {count}" for name, count in grade.techniques.items()),
    ]
    yield "; ".join(part for part in parts if isinstance(part, str) and part)
    if steps_in:
        yield from step_lines(_puzzle(verdict), steps_in)


def step_lines(puzzle: Puzzle, language: str) -> list[str]:
    steps, family = enumerate(pipeline.explain(puzzle, language), 1), family_of(puzzle.board)
    words = words_in(find_language(language))
    lines = [
        f"{number:3}. {words.labelled(family.technique_name(step.technique, words), step.text)}"
        for number, step in steps
    ]
    is_stuck = puzzle.grade.level is None and not grader_of(puzzle).always_finishes
    return lines + [words("book.stuck")] * is_stuck


def step_records(puzzle: Puzzle, language: str) -> list[Record]:
    return [step.record() for step in pipeline.explain(puzzle, language)]
