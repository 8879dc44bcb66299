"""Corrections as character phrases."""
