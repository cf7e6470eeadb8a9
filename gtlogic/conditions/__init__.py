"""The language of conditions: reading it into formulas, and writing answers in it."""
