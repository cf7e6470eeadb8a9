"""Facts in, atoms out: the only layer that knows clingo."""
