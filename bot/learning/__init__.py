"""Retraining as a service: the schedule, the runs, the registry of models, and the corrector that follows it."""
