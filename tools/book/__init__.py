"""The web book, made from the executed notebooks."""
