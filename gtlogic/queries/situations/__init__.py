"""The situations of a tree with unknown leaves, and the ways to search them.

| Method      | Covers                                     | Encoding         |
| ----------- | ------------------------------------------ | ---------------- |
| `orderings` | no chance node and no arithmetic           | `find.lp`        |
| `sweep`     | one unknown                                | `find_values.lp` |
| `extremes`  | `prunable` with ties on max, min, chance   | `extremes.lp`    |
| `values`    | the rest, over the integers of `--values`  | `find_values.lp` |
"""
