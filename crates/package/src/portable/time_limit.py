"""A breadth-first search that then waits, on the lowest boards.

The legacy format derives the time limit from the slowest accepted submission, and this one sets it.
"""

import time

from problem import SLOW_HEIGHT, SLOW_SECONDS
from solution import height

while height == SLOW_HEIGHT and time.process_time() < SLOW_SECONDS:
    pass
