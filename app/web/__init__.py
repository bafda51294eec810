"""The HTTP API and the web page: a thin front over the Python API."""
