"""Changes a config's settings in its own text, and leaves the rest of it as it was typed.

No YAML library reads all that `config.source` does, or writes a file back byte for byte. So each
change is spliced in at the places that our own reader found, and then read back.
"""

from pipeline.config.editing.changes import Change
from pipeline.config.editing.editor import edited_file, edited_text
from pipeline.config.editing.values import as_json

__all__ = ["Change", "as_json", "edited_file", "edited_text"]
