"""pyproject.toml declares what is imported and no more, and nothing that a user installs is GPL."""

import re
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from conftest import ROOT
from test_imports import imported_by

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
RUN_TIME, DEV = PROJECT["dependencies"], PROJECT["optional-dependencies"]["dev"]


def needed_here(requirements):
    parsed = map(Requirement, requirements)
    return {canonicalize_name(one.name) for one in parsed if not one.marker or one.marker.evaluate({"extra": ""})}


def distributions_imported_in(folder):
    """A module that is not installed stands for itself."""
    paths, homes = list((ROOT / folder).rglob("*.py")), metadata.packages_distributions()
    own = {path.stem for top in (folder, "tests", "docs") for path in (ROOT / top).iterdir()}
    modules = {name.split(".")[0] for path in paths for name in imported_by(path)}
    others = modules - own - sys.stdlib_module_names - {"puzzlemill"}
    return {canonicalize_name(name) for module in others for name in homes.get(module, [module])}


def test_the_package_declares_just_what_it_imports():
    assert distributions_imported_in("pipeline") | {"tzdata"} == needed_here(RUN_TIME)  # zoneinfo loads tzdata


@pytest.mark.parametrize("folder", ["tests", "benchmarks", "docs"])
def test_what_the_other_scripts_import_is_declared(folder):
    assert distributions_imported_in(folder) - needed_here(RUN_TIME + DEV) == set()


def test_nothing_at_run_time_is_gpl():
    waiting, terms = needed_here(RUN_TIME), {}
    while waiting:
        name = waiting.pop()
        facts = metadata.metadata(name)
        stated = [facts.get("License-Expression", ""), facts.get("License", "").partition("\n")[0]]
        terms[name] = " ".join(stated + [line for line in facts.get_all("Classifier", []) if "License" in line])
        if not terms[name].strip():  # llvmlite's wheel for Windows has only the licence's text
            terms[name] = metadata.distribution(name).read_text("LICENSE") or ""
        waiting |= needed_here(metadata.requires(name) or []) - terms.keys()
    assert [name for name, stated in terms.items() if not stated.strip()] == []
    assert [name for name, stated in terms.items() if re.search(r"\bA?GPL|GNU (General|Affero)", stated)] == []
