"""Writes files, and sets of files that belong together, whole or not at all."""

from pipeline.storage.package import settle, write_package
from pipeline.storage.single import write_files

__all__ = ["settle", "write_files", "write_package"]
