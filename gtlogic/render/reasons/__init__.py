"""The reasons that the encodings give, in words. Nothing here works out a window."""
