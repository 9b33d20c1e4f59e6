"""What a printer would refuse in a job, and what is worth asking it about."""

from math import inf

from pipeline.errors import refuse
from pipeline.figure import INCH, MM
from pipeline.printers import SAME_TRIM, Printer, in_points, is_same_trim, job_row, profile_row


def is_known_trim(printer: Printer, trim: tuple[float, float]) -> bool:
    return _is_in_range(printer, trim) and _is_usual(printer, trim)


def _is_in_range(printer: Printer, trim: tuple[float, float]) -> bool:
    least, most = profile_row(printer.job.profile).get("trim_range", ([0, 0], [inf, inf]))
    spans = zip(in_points(least), trim, in_points(most), strict=True)
    return all(low - SAME_TRIM <= side <= high + SAME_TRIM for low, side, high in spans)


def _is_usual(printer: Printer, trim: tuple[float, float]) -> bool:
    usual = profile_row(printer.job.profile).get("usual_trims")
    return not usual or any(is_same_trim(each, trim) for each in usual)


def trim_notes(printer: Printer) -> list[str]:
    if _is_usual(printer, printer.trim):
        return []
    width, height = printer.trim
    return [
        f"{printer.name} prints only the sizes on its own list, and {width / MM:.0f} x"
        f" {height / MM:.0f} mm ({width / INCH:.3g} x {height / INCH:.3g} in) may not be one."
        " Check before you upload, or use a common size such as 'page: 6x9in'."
    ]


def colour_notes(printer: Printer) -> list[str]:
    """What to choose for a colour interior, and what is not known of it."""
    job, name, row = printer.job, printer.name, job_row(printer.job)
    if not job.in_colour:
        return []
    if "colour" not in row:
        spine = " Ask for the spine, and set it as 'spine' under 'print'." * (job.spine is None)
        return [
            f"{name}: its figures for colour are not known, so those for black were used."
            f" Check the paper and the page limits.{spine}"
        ]
    notes = [f"Choose {printer.grade} colour at {name}: the spine and page limits are for that."]
    if any(is_same_trim(each, printer.trim) for each in row.get("doubtful_trims", ())):
        notes.append(f"{name} may not offer {printer.grade} colour in this size. Check first.")
    return notes


def check_job(printer: Printer) -> None:
    job, name, row = printer.job, printer.name, job_row(printer.job)
    if job.in_colour and "colour" in row and job.paper not in row["spine_per_page"]:
        cause = f"{name} prints colour on white paper only."
        raise refuse(cause, "Use 'paper: white', or 'ink: black'.").about("print", "paper")
    if job.crop_marks and not row.get("crop_marks"):
        cause = f"{name} forbids crop marks."
        raise refuse(cause, "Remove this line.").about("print", "crop_marks")
    if job.binding == "saddle" and not printer.saddle_up_to:
        cause = f"The {name} profile is for glued books."
        raise refuse(cause, "Use perfect.").about("print", "binding")
    if not _is_in_range(printer, printer.trim):
        least, most = row["trim_range"]
        mend = "Use a size from {}x{}in to {}x{}in.".format(*least, *most)
        raise refuse(f"{name} does not print this page size.", mend).about("page", "size")
