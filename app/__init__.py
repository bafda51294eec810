"""Settings, the wiring of agents to a bus, the Python API, the command line and the web page."""
