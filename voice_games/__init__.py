"""A game host that lives in a speaker. The command line is the public interface."""
