"""Make a virtual environment, and install the project in it with some of its extras.

Any Python 3 must be able to read this file, so that one that is too old can be named.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CPU_INDEX = "https://download.pytorch.org/whl/cpu"
# The version that the tests and benchmarks run on.
TORCH = "torch==2.13.0"
# The oldest that we support, and the one that the CUDA build of TORCH pins.
OLDER_TRITONS = ("3.6.0", "3.7.1")


def settings():
    parser = ConfigParser()
    parser.read(str(ROOT / "settings.ini"), encoding="utf-8")
    return parser["DEFAULT"]


def check_python():
    oldest = settings()["min_python"]
    if sys.version_info[:2] < tuple(map(int, oldest.split("."))):
        sys.exit(
            "quantnb needs Python {0} or later, and {1} is {2}. Name a newer one, as in "
            "`make demo PYTHON=python{0}`.".format(
                oldest, sys.executable, platform.python_version()
            )
        )


def lower_bounds():
    """Each `name>=version` that a user can be given, as `name==version`."""
    keys = ("requirements", "hf_requirements", "plot_requirements")
    bounds = [entry.split(",")[0] for key in keys for entry in settings()[key].split()]
    return [bound.replace(">=", "==") for bound in bounds if ">=" in bound]


def has_nvidia_gpu():
    return bool(shutil.which("nvidia-smi")) or os.path.exists("/dev/nvidiactl")


def install_cpu_torch(pip, torch):
    """On Linux, PyPI's torch brings gigabytes of CUDA. Look for the build that does not."""
    sources = [[torch + "+cpu"]] if "==" in torch and "+" not in torch else []
    sources.append([torch, "--index-url", CPU_INDEX, "--retries", "1", "--timeout", "15"])
    for source in sources:
        if subprocess.call(pip + ["--no-deps"] + source, stderr=subprocess.DEVNULL) == 0:
            return
    print("No CPU build of " + torch + " was found at " + CPU_INDEX + ".", flush=True)
    print("Installing the usual one, which may take several GB for CUDA.", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extras", help="such as hf,gpu,dev")
    parser.add_argument("--venv", default=".venv")
    parser.add_argument("--torch", default=TORCH, help="a requirement, such as torch==2.12.0")
    parser.add_argument("--lowest", action="store_true", help="take the lower bounds")
    parser.add_argument("--also", nargs="+", default=[], help="more requirements")
    args = parser.parse_args()

    venv = ROOT / args.venv
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        check_python()
        subprocess.check_call([sys.executable, "-m", "venv", str(venv)])
    pip = [str(python), "-m", "pip", "install", "--quiet", "--no-compile"]
    pins = lower_bounds() if args.lowest else [args.torch]
    is_linux = sys.platform == "linux"
    if is_linux and not has_nvidia_gpu() and not list(venv.glob("lib/*/site-packages/torch")):
        install_cpu_torch(pip, next(pin for pin in pins if pin.startswith("torch")))
    project = ["--editable", ".[" + args.extras + "]"]
    subprocess.check_call(pip + pins + args.also + project, cwd=str(ROOT))
    if is_linux and {"gpu", "dev"} <= set(args.extras.split(",")):
        for version in OLDER_TRITONS:
            folder = venv / ("triton-" + version)
            if not folder.exists():
                target = ["--no-deps", "--target", str(folder), "triton==" + version]
                subprocess.check_call(pip + target)
    # pip would compile on one core, and the packages' own tests too.
    compiler = [str(python), "-m", "compileall", "-qq", "-j0", "-x", r"[/\\]tests?[/\\]"]
    subprocess.call(compiler + [str(venv)], stderr=subprocess.DEVNULL)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
