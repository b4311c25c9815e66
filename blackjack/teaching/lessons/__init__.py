"""Lessons as data: their model, their loader, and the grading of their tasks."""
