"""The wheel works away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]

# An editable install would answer the import first.
DEMO = """
import sys
sys.meta_path[:] = [each for each in sys.meta_path if "editable" not in type(each).__module__]
import kernelpack._cli
print(kernelpack.__file__)
kernelpack._cli.main()
"""


def test_the_wheel_runs_the_demo_with_no_compiler_on_the_path(tmp_path):
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--no-index", ROOT]
    built = subprocess.run(build, cwd=tmp_path, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)
    tables = [len(list(folder.glob("configs/*/*.yaml"))) for folder in (ROOT, tmp_path / "kernelpack")]
    assert tables[0] == tables[1] > 0

    environment = os.environ | {"PATH": "", "KERNELPACK_CACHE_DIR": str(tmp_path / "cache")}
    command = [sys.executable, "-c", DEMO, "demo", "--tokens", "64"]
    demo = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert demo.returncode == 0, demo.stderr
    assert demo.stdout.startswith(str(tmp_path))
    assert list(tmp_path.glob("cache/*.kernel"))


def test_an_unbuilt_clone_that_hides_the_package_says_what_to_do(tmp_path):
    shutil.copytree(
        ROOT / "kernelpack", tmp_path / "kernelpack", ignore=shutil.ignore_patterns("*.so", "*.pyc")
    )
    imported = subprocess.run([sys.executable, "-c", DEMO], cwd=tmp_path, capture_output=True, text=True)
    assert f"ImportError: kernelpack in {tmp_path / 'kernelpack'} is not built" in imported.stderr
    assert "pip install -e ." in imported.stderr
