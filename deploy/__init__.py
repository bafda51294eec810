"""Files for running Texminer as a service, and the programs that test it as one."""
