"""Reading and writing trees. `sources` chooses among `readers/` and `pasted/`, and `writing` among `writers/`."""
