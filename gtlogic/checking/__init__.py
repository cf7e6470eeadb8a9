"""Checking someone's search program against the keys that the encodings give."""
