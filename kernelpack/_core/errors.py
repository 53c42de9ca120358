"""The errors that kernelpack adds to TypeError and ValueError."""


class ConfigError(ValueError):
    """A config cannot serve this problem on this GPU."""


class CompileError(RuntimeError):
    """A kernel did not compile, or compiling is turned off and the cache lacks it."""
