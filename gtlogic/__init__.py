"""A declarative solver for questions about game trees."""
