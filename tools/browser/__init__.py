"""Chromium, JupyterLab and plain hosts on loopback, for pictures, benchmarks and tests."""
