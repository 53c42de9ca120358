"""Where pickles of release 0.1 look for the config of an op that has no class of its own."""

from kernelpack._core.registry import Settings

__all__ = ["Settings"]
