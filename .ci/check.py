"""Run every check, and end with a count. `--slow` includes the cells flagged as slow."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from export import ROOT, export
from imports import violations


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def is_empty(problems: list[str]) -> bool:
    print(*problems, sep="\n", end="\n" if problems else "")
    return not problems


def generated(root: Path) -> dict[Path, bytes]:
    files = [root / "README.md", *(root / "quantnb").rglob("*.py")]
    return {f.relative_to(root): f.read_bytes() for f in files if f.name != "_modidx.py"}


def stale_files() -> list[str]:
    """Files that differ from an export into a scratch copy of the project."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(ROOT / "nbs", copy / "nbs")
        shutil.copy(ROOT / "settings.ini", copy)
        export(copy)
        fresh, present = generated(copy), generated(ROOT)
    names = sorted(name for name in fresh | present if fresh.get(name) != present.get(name))
    return [f"{name} does not match the notebooks: run `make export`" for name in names]


def run_notebooks(slow: bool) -> dict[str, bool]:
    """Each notebook's result. One counts as passed only if nbdev_test says that it finished."""
    notebooks = [p for p in (ROOT / "nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts]
    command = ["nbdev_test", "--do_print", "--n_workers", str(min(os.cpu_count() or 1, 4))]
    command += ["--flags", "slow"] if slow else []
    with tempfile.TemporaryDirectory() as cache:
        # Workers share the cores, so their idle threads must sleep rather than spin.
        settings = {"NUMBA_CACHE_DIR": cache, "OMP_WAIT_POLICY": "PASSIVE", "MPLBACKEND": "Agg"}
        process = subprocess.Popen(
            command,
            cwd=ROOT,
            env=os.environ | settings | {"PYTHONUNBUFFERED": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        try:
            output = process.communicate(timeout=7200 if slow else 2400)[0]
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            os.killpg(process.pid, signal.SIGKILL)
            output = process.communicate()[0] + "\nnbdev_test was stopped"
    finished = set(re.findall(r"^- Completed (.+)$", output, re.MULTILINE))
    failed = set(re.findall(r"\w+ in (.+\.ipynb):", output))
    results = {str(p.relative_to(ROOT)): str(p) in finished - failed for p in sorted(notebooks)}
    if process.returncode or not all(results.values()):
        print(re.sub(r"^(Starting|- Completed) .+\n", "", output, flags=re.MULTILINE))
    return results | ({"nbdev_test": False} if process.returncode and not failed else {})


def main() -> int:
    results = {
        "ruff check": succeeds("ruff", "check", "."),
        "ruff format": succeeds("ruff", "format", "--check", "."),
        "mypy": succeeds("mypy"),
        "import order": is_empty(list(violations(ROOT))),
        "export": is_empty(stale_files()),
    }
    print("Running the notebooks, which takes some minutes", flush=True)
    results |= run_notebooks(slow="--slow" in sys.argv)
    failures = [name for name, passed in results.items() if not passed]
    is_empty([f"FAILED {name}" for name in failures])
    print(f"{len(results) - len(failures)} passed, {len(failures)} failed")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
