"""Which files of a model's folder are shipped."""

import os
from pathlib import Path


def list_files(folder: Path) -> tuple[list[Path], list[Path]]:
    """The files to ship, and the links not to follow. Hidden files, such as .git, are in neither list."""
    files, links = [], []

    def visit(parent: Path, visited: set[Path]) -> None:
        for path in sorted(each for each in parent.iterdir() if not each.name.startswith(".")):
            if path.is_symlink() and (
                not path.exists() or leads_outside(path, folder) or path.resolve() in visited
            ):
                links.append(path)
            elif path.is_dir():
                visit(path, visited | {path.resolve()})
            else:
                files.append(path)

    visit(folder, {folder.resolve()})
    return files, links


def leads_outside(path: Path, folder: Path) -> bool:
    """Whether a link leads to something that is not the model's to ship, such as ~/.ssh or .git/config.

    In Hugging Face's cache, the `blobs` beside `snapshots` count as part of the folder.
    """
    root, target = folder.resolve(), Path(os.path.realpath(path))
    blobs = [each.with_name("blobs") for each in root.parents if each.name == "snapshots"]
    home = next(filter(target.is_relative_to, [root, *blobs]), None)
    return home is None or any(part.startswith(".") for part in target.relative_to(home).parts)
