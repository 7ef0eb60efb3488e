import time

import numpy as np


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def report(name, milliseconds):
    median, high, worst = np.percentile(milliseconds, (50, 95, 100))
    print(f"{name:52} median {median:6.1f} ms   95th percentile {high:6.1f}   worst {worst:6.1f}")
