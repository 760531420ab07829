"""The path of the tests' data folder."""

from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"
