"""The parts of `speed.py`: one module for each claim that it measures."""
