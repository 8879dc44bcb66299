"""A better model from logged pairs, with only what an installed copy has."""
