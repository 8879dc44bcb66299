"""The three published systems, beside their papers' figures and the default engine."""
