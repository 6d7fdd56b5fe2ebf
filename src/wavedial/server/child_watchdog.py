"""A program that runs another, and kills it when standard input closes: that is, when the server ends, however it ends.

The kill is outright, since cloudflared answers SIGTERM by keeping its link open for up to 30 seconds more.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading

_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """For when this program is killed together with the server, as by name."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def main(command: list[str]) -> int | str:
    try:
        prepare = _die_with_parent if sys.platform == "linux" else None
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=prepare)
    except OSError as error:
        return f"{command[0]} cannot be run: {error.strerror}"

    def kill_when_input_closes() -> None:
        try:
            os.read(0, 1)
        finally:
            child.kill()

    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: child.kill())
    threading.Thread(target=kill_when_input_closes, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
