"""Train the lessons' models on the real images, and keep what they predict."""
