"""Stand-ins for the system calls under pyttsx3's Windows and macOS drivers.

The stand-ins follow each system's documentation: Windows writes the file before `Speak` returns and
posts an event later, and macOS writes the file while the run loop turns. An event loop that would
never end fails the test.
"""

from collections import deque
from itertools import count
from types import SimpleNamespace as Fake

import numpy as np
import soundfile

# An event loop that turns this many times is taken never to end.
_ENDLESS = 40


def _write(path, text, container):
    """Writes a sound file that lasts a tenth of a second for each character of `text`."""
    soundfile.write(path, np.full(1000 * len(text), 0.5), 10_000, format=container)


def windows():
    """Returns the fake modules that the Windows driver imports, by name."""
    posted, turns, token = deque(), count(), Fake(Id="Zira")

    class Voice:
        Voice, AudioOutputStream = token, None

        def GetVoices(self):
            return [token]

        def Speak(self, text):
            _write(self.AudioOutputStream.path, text, "WAV")
            posted.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))

    class Stream:
        def Open(self, path, mode):
            self.path = path

        def close(self):
            pass

    def pump():
        assert next(turns) < _ENDLESS, "the loop never ends"
        while posted:
            posted.popleft()()

    client = Fake(
        CreateObject=lambda name: Stream() if "Stream" in name else Voice(),
        GetEvents=lambda voice, sink: setattr(voice, "sink", sink),
    )
    return {
        "comtypes": Fake(client=client),
        "comtypes.client": client,
        "comtypes.gen": Fake(SpeechLib=Fake(SSFMCreateForWrite=3)),
        "pythoncom": Fake(PumpWaitingMessages=pump),
    }


class _Object:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)

    def init(self):
        return self


def macos():
    """Returns the fake modules that the macOS driver imports, by name."""
    timers, sounds, stoppers, turns = deque(), deque(), [], count()

    class Synthesizer(_Object):
        def initWithVoice_(self, voice):
            return self

        def setDelegate_(self, delegate):
            self.delegate = delegate

        def setRate_(self, rate):
            self.rate = lambda: float(rate)

        def startSpeakingString_toURL_(self, text, url):
            def finish():
                _write(url, text, "AIFF")
                self.delegate.speechSynthesizer_didFinishSpeaking_(self, True)

            sounds.append(finish)

        def stopSpeaking(self):
            sounds.clear()

    class Stopper(_Object):
        def init(self):
            self.shouldStop = False
            return self

        def shouldRun(self):
            return not self.shouldStop

        addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, loop: stoppers.append(stopper))
        removeRunLoopStopperFromRunLoop_ = staticmethod(lambda loop: stoppers.pop())

    def turn(mode, until):
        assert next(turns) < _ENDLESS, "the loop never ends"
        if due := timers or sounds:
            due.popleft()()
        return True

    def schedule(seconds, target, selector, *_):
        timers.append(lambda: getattr(target, selector.replace(":", "_"))(None))

    loop = Fake(limitDateForMode_=lambda mode: None, runMode_beforeDate_=turn)
    helper = Fake(PyObjCAppHelperRunLoopStopper=Stopper, stopEventLoop=lambda: stoppers[-1].stop())
    return {
        "objc": Fake(super=super, python_method=lambda method: method),
        "AppKit": Fake(NSSpeechSynthesizer=Synthesizer),
        "Foundation": Fake(
            NSURL=Fake(fileURLWithPath_=str),
            NSDate=Fake(dateWithTimeIntervalSinceNow_=float),
            NSDefaultRunLoopMode="default",
            NSObject=_Object,
            NSRunLoop=Fake(currentRunLoop=lambda: loop),
            NSTimer=Fake(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule),
        ),
        "PyObjCTools": Fake(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }
