"""Options that several commands have."""

from typing import Annotated

from typer import Option

Modules = Annotated[
    list[str] | None, Option("--import", help="A module or .py file that registers your own ops.")
]
WeightFormat = Annotated[
    str | None, Option(help="Such as none, fp12, fp8_block or int4_g128. By default the checkpoint's.")
]


def split_words(values: list[str] | None) -> list[str]:
    """An option may be repeated, or hold several words, as in `a,b`."""
    return [word for value in values or () for word in value.replace(",", " ").split()]


def token_counts(values: list[str] | None) -> list[int]:
    words = split_words(values)
    for word in words:
        if not word.isdecimal() or (word.startswith("0") and word != "0"):  # The end of 1,024 is no count.
            raise ValueError(f"--tokens has {word!r}; it takes whole numbers, as in 1,64,4096")
    return [int(word) for word in words]
