"""Cards: reading a text, its answers so far, how it looks, and the pairs that come of it."""
