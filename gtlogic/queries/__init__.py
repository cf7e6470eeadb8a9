"""One module for each verb: check the input, make facts, solve, and build the result."""
