"""What the slides and the web book share: lessons read from notebooks, and turned into HTML."""
