"""Build the site in _docs: nbdev prepares the notebooks, and Quarto renders them."""

import inspect
import os
import pkgutil
import re
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from export import ROOT

PACKAGES = (
    "formats",
    "methods",
    "layers",
    "measure",
    "models",
    "calibration",
    "storage",
    "pipeline",
)


def declaration(item: Any) -> str:
    """The signature as it is written in the source, with the comments on its arguments."""
    lines = []
    for line in inspect.getsourcelines(inspect.unwrap(item))[0]:
        if line.lstrip().startswith(("def ", "class ")) or lines:
            lines.append(line)
        if lines and line.partition("#")[0].rstrip().endswith(":"):
            break
    if inspect.isclass(item):
        fields = vars(item).get("__annotations__", {})
        source = inspect.getsource(item).splitlines(keepends=True)
        lines += [line for line in source if line.partition(":")[0][4:] in fields]
    return inspect.cleandoc("\n" + "".join(lines)).replace("  # fmt: skip", "")


def defining_page(item: Any) -> str:
    """The notebook named above the item's cell, as a module may come from more than one."""
    lines, start = inspect.findsource(inspect.unwrap(item))
    return re.findall(r"^# %% [./]*nbs/(.+ipynb)", "".join(lines[:start]), re.MULTILINE)[-1]


def described(item: Any) -> str:
    """The docstring as Markdown, with each section such as `Args:` as a list of definitions."""

    def section(match: re.Match) -> str:
        items = re.split(r"\n(?=\S)", textwrap.dedent(match[2]).strip())
        named = [re.fullmatch(r"([*\w, ]+): (.+)", " ".join(each.split())) for each in items]
        if match[1] == "Returns" or not all(named):
            return f"**{match[1]}:** {' '.join(match[2].split())}\n"
        definitions = "\n\n".join(f"`{each[1]}`\n:   {each[2]}" for each in named if each)
        return f"::: {{.arguments}}\n{definitions}\n:::\n"

    text = inspect.cleandoc(item.__doc__ or "") + "\n"
    return re.sub(r"^(Args|Attributes|Returns|Raises):\n((?: +.+\n)+)", section, text, flags=re.M)


def entry(name: str, item: Any, level: int = 2) -> str:
    code = declaration(item).partition("  # type: ignore")[0]
    parts = [f"{'#' * level} `{name}`", f"```python\n{code}\n```", described(item)]
    if level == 2:
        parts.append(f"[Its page](../{defining_page(item)})")
    for member, value in vars(item).items() if inspect.isclass(item) else ():
        value = inspect.unwrap(getattr(value, "__func__", value))
        is_public = member == "__init__" or not member.startswith("_") and value.__doc__
        if inspect.isfunction(value) and is_public and value.__code__.co_filename.endswith(".py"):
            parts.append(entry(f"{name}.{member}", value, level + 1))
    return "\n\n".join(parts)


def api_page(title: str, modules: Iterable[Any]) -> str:
    items = {name: getattr(module, name) for module in modules for name in module.__all__}
    entries = [
        entry(name, item)
        for name, item in sorted(items.items(), key=lambda pair: pair[0].lower())
        if (inspect.isfunction(item) or inspect.isclass(item)) and item.__module__[:7] == "quantnb"
    ]
    return "\n\n".join([f'---\ntitle: "{title}"\ntoc-depth: 2\n---', *entries])


def write_api_pages(folder: Path) -> None:
    """From the live package, so that they cannot go stale."""
    folder.mkdir()
    pages = {"quantnb": api_page("quantnb", [import_module("quantnb")])}
    for name in PACKAGES:
        package = import_module(f"quantnb.{name}")
        found = pkgutil.iter_modules(package.__path__, f"quantnb.{name}.")
        pages[name] = api_page(f"quantnb.{name}", [import_module(m.name) for m in found])
    for name, text in pages.items():
        (folder / f"{name}.qmd").write_text(text, encoding="utf-8")


def main() -> None:
    if not shutil.which("quarto"):
        sys.exit("The site needs Quarto on the PATH: see https://quarto.org/docs/get-started/")
    from nbdev.serve import proc_nbs

    os.chdir(ROOT)
    staged = proc_nbs(force=True)
    write_api_pages(staged / "reference")
    subprocess.run(["quarto", "render", "--no-execute"], cwd=staged, check=True)
    shutil.rmtree(ROOT / "_docs", ignore_errors=True)
    shutil.move(staged / "_docs", ROOT)


if __name__ == "__main__":
    main()
