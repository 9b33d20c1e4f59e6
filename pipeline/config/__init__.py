"""From YAML to typed, checked settings, and the printers' figures."""
