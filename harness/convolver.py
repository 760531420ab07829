"""Adds a room's reverberation to the float32 samples on standard input, and writes them out.

The argument is a .npy file that holds the room's impulse response.
"""

import sys

import numpy as np

BLOCK = 320

if __name__ == "__main__":
    response = np.load(sys.argv[1])
    size = 1 << (len(response) + BLOCK).bit_length()
    spectrum, ringing = np.fft.rfft(response, size), np.zeros(size)
    while block := sys.stdin.buffer.read(4 * BLOCK):
        ringing += np.fft.irfft(np.fft.rfft(np.frombuffer(block, "<f4"), size) * spectrum)
        sys.stdout.buffer.write(ringing[:BLOCK].astype("<f4").tobytes())
        sys.stdout.buffer.flush()
        ringing = np.pad(ringing[BLOCK:], (0, BLOCK))
