"""A deck for each lesson and each lecture, made from the executed notebooks."""
