"""Runs tests/vllm/*_checks.py in a process of their own: vllm_process.py FOLDER [pytest arguments]."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = ROOT / "build" / "vllm"  # It also has the packages that vLLM imports.


def run_checks(folder, *options, **how):
    """Inside the vLLM that lies in the folder. `how` goes to `subprocess.run`."""
    paths = [str(folder), os.environ.get("PYTHONPATH"), str(FIRST_RELEASE)]
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
            "CUDA_VISIBLE_DEVICES": "",
            "GLOO_SOCKET_IFNAME": "lo",
            "HF_HUB_OFFLINE": "1",
            "VLLM_CACHE_ROOT": f"{scratch}/cache",
            "VLLM_HOST_IP": "127.0.0.1",
            "VLLM_LOOPBACK_IP": "127.0.0.1",
            "VLLM_NO_USAGE_STATS": "1",
            "VLLM_PLUGINS": "",  # The checks register ours themselves.
            "VLLM_USE_DEEP_GEMM": "0",  # With a CUDA build of torch, it would start CUDA as a layer is made.
        }
        command = [sys.executable, "-m", "pytest", "-p", "tests.support.vllm_harness", "-q", "--tb=short"]
        command += ["--show-capture=no", "--basetemp", f"{scratch}/checks", *options]
        checks = sorted((ROOT / "tests" / "vllm").glob("*_checks.py"))
        return subprocess.run([*command, *checks], env=environment, cwd=ROOT, **how)


if __name__ == "__main__":
    sys.exit(run_checks(*sys.argv[1:]).returncode)
