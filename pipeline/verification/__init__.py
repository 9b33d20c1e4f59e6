"""Reads a finished PDF back and checks it. The manifest says where to look, not what is there.

The package cannot be called `verify`, or it would hide the API's function of that name.
"""

from pipeline.verification.report import Fault, Report
from pipeline.verification.run import verify

__all__ = ["Fault", "Report", "verify"]
