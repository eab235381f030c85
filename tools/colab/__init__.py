"""Notebooks that run on Colab by themselves, and the stand-in for Colab that tests them."""
