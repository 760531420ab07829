"""The microphone and the speaker.

sounddevice runs in a child process, because it hangs when the sound server freezes and never sees a
device that appears later. The host recovers from every fault by restarting that child.
"""
