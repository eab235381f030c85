"""The one place that holds the project's public address."""

# The URL that `git clone` takes, or "" while there is none. See docs/colab.md.
REPOSITORY = ""
