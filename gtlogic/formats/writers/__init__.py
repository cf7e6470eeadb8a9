"""A module for each format that can be written. The notation is `str(tree)`."""
