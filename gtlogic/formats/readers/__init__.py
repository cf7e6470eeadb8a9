"""A module for each format that can be read, and the parts that are split off from one."""
