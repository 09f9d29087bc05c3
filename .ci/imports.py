"""Check that the package's imports run one way, late ones included."""

import ast
import subprocess
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

# A module that is named here has a level apart from its package's.
LEVELS = [
    {"jit", "pickles", "hf.access"},
    {"formats"},
    {"methods", "kernels", "measure"},
    {"layers"},
    {"models"},
    {"engine"},
    {"measure.text"},
    {"calibration"},
    {"storage"},
    {"exchange"},
    {"hf"},
    {"pipeline"},
    {"server"},
    {"bench", "testing"},
    {"cli"},
]
LEVEL_OF = {name: level for level, names in enumerate(LEVELS) for name in names}
NEVER = {"nbdev", "fastcore"}
ON_FIRST_USE = {"triton", "matplotlib", "transformers"}


def imported(file: Path, package: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                module = resolve_name("." * level + (module or ""), package)
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Call(ast.Name("import_module" | "require"), [ast.Constant(name)]):
                yield name


def room_of(name: str) -> str:
    """The entry of `LEVELS` that a dotted name in the package belongs to."""
    package, *inside = name.split(".")[1:] or [""]
    module = ".".join([package, *inside[:1]])
    return module if module in LEVEL_OF else package


def violations(root: Path) -> Iterator[str]:
    files = {
        ".".join(file.relative_to(root).with_suffix("").parts): file
        for file in [*sorted(root.glob("quantnb/*/**/*.py")), root / "quantnb/pickles.py"]
    }
    needs: dict[str, set[str]] = {module: set() for module in files}
    for module, file in files.items():
        own = room_of(module)
        for name in imported(file, module.rpartition(".")[0]):
            top, other = name.split(".")[0], room_of(name)
            is_sibling = top == "quantnb" and other != own
            if top in NEVER or is_sibling and LEVEL_OF.get(other, len(LEVELS)) >= LEVEL_OF[own]:
                yield f"{module} imports {name}"
            elif top == "quantnb":
                found = files.keys() & {name, name.rpartition(".")[0]}
                needs[module] |= found
                if not found and f"{name}.__init__" not in files:
                    yield f"{module} imports {name}, which does not exist"
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        yield "These import each other in a circle: " + ", ".join(reversed(error.args[1]))
    script = "import sys, quantnb; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    for name in ON_FIRST_USE.intersection(loaded):
        yield f"`import quantnb` imports {name}"
