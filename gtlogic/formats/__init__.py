"""Reading trees from text, files and Python objects, and writing them."""
