"""Edits, alignment, segments and protected spans."""
