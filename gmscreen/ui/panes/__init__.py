"""The parts of the GM's screen, a file each."""
