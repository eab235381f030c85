"""What `python start.py test` runs before pytest: the set-up and the linters."""
