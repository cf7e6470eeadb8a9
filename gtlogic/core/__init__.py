"""What every other layer stands on: errors, limits, exact numbers and the tree."""
