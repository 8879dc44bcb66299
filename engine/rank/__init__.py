"""From proposed edits to calibrated scores and five candidates."""
