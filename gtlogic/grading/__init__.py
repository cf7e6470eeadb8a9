"""Marking: `answers` reads what a student wrote, `key` compares it and finds the slips, and `sheets` does a class."""
