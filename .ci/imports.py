"""Check that the package's imports run one way."""

import ast
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

LEVELS = [
    {"formats"},
    {"methods", "kernels", "measure"},
    {"layers"},
    {"models"},
    {"decoder"},
    {"cli"},
]
LEVEL_OF = {name: level for level, names in enumerate(LEVELS) for name in names}
NEVER = {"nbdev", "fastcore"}
ON_FIRST_USE = {"triton", "matplotlib", "transformers"}


def imported(file: Path, package: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def violations(root: Path) -> Iterator[str]:
    for file in sorted((root / "quantnb").glob("*/**/*.py")):
        path = file.relative_to(root)
        own = path.parts[1]
        for name in imported(file, ".".join(path.parts[:-1])):
            top, other, *_ = *name.split("."), ""
            is_sibling = top == "quantnb" and other != own
            if top in NEVER or is_sibling and LEVEL_OF.get(other, len(LEVELS)) >= LEVEL_OF[own]:
                yield f"{path} imports {name}"
    script = "import sys, quantnb; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    for name in ON_FIRST_USE.intersection(loaded):
        yield f"`import quantnb` imports {name}"
