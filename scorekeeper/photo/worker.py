"""The child process of `Reader`."""

import os

from scorekeeper.child import work_as_child

if __name__ == "__main__":
    # One core, so that the others stay with the tables. The libraries read these as they load.
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ[name] = "1"
    from scorekeeper.photo.sheet import read_photo

    work_as_child(read_photo)
