"""The errors that kernelpack adds to TypeError and ValueError, and how a report words any error."""


class ConfigError(ValueError):
    """A config cannot serve this problem on this GPU."""


class CompileError(RuntimeError):
    """A kernel did not compile, or compiling is turned off and the cache lacks it."""


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]


def describe_failure(error: BaseException) -> str:
    return f"{type(error).__name__}: {first_line(error):.200}"
