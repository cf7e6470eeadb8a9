"""What the verbs return. Results are plain data: all solving is done before one exists."""
