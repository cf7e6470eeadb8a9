"""One module for each verb: read the options, ask the encodings, and build the result."""
