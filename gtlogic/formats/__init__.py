"""Reading and writing trees. `reading` and `writing` choose among the modules of `readers/` and `writers/`."""
