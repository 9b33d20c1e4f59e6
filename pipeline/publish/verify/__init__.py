"""Reads a finished PDF back and checks it. The manifest says where to look, not what is there."""

from pipeline.publish.verify.report import Fault, Report
from pipeline.publish.verify.run import verify

__all__ = ["Fault", "Report", "verify"]
