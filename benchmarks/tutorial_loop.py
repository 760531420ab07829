"""A minimal Vosk and pyttsx3 loop, as in a tutorial, which is the baseline for reply delays."""

import json
import queue

import pyttsx3
import sounddevice
import vosk

from corpus.assets import VOSK

if __name__ == "__main__":
    vosk.SetLogLevel(-1)
    words = ["purple", "green", "orange", "blue", "yellow", "[unk]"]
    recogniser = vosk.KaldiRecognizer(vosk.Model(str(VOSK)), 16000, json.dumps(words))
    engine, blocks = pyttsx3.init(), queue.Queue()
    options = {"samplerate": 16000, "blocksize": 4000, "dtype": "int16", "channels": 1}
    with sounddevice.RawInputStream(callback=lambda data, *_: blocks.put(bytes(data)), **options):
        print("ready", flush=True)
        while True:
            if recogniser.AcceptWaveform(blocks.get()):
                text = json.loads(recogniser.Result())["text"].replace("[unk]", "").strip()
                if text:
                    engine.say(text)
                    engine.runAndWait()
