"""Lessons, practice and worksheets. Every answer in them comes from the engine."""
