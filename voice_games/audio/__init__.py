"""The microphone and the speaker.

sounddevice runs in a child process, because it hangs when the sound server freezes and never sees
a device that appears later. Every fault has the same cure: start the child again.
"""
