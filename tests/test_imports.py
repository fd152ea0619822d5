import ast

from conftest import ROOT

PACKAGE = ROOT / "pipeline/puzzlemill"
LAYERS = [
    "cli",
    "editor",
    "runs",
    "products",
    "edition",
    "store",
    "render",
    "config",
    "printing",
    "kinds",
    "keys",
    "ghost",
    "grids",
    "words",
    "kernels",
]
HOMES = {"typer": "cli", "tqdm": "cli", "flask": "editor", "reportlab": "render"}


def imported_by(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    froms = [node for node in nodes if isinstance(node, ast.ImportFrom | ast.Import)]
    assert not [node for node in froms if getattr(node, "level", 0)], f"{path} has a relative import"
    return {f"{getattr(node, 'module', '')}.{name.name}".lstrip(".") for node in froms for name in node.names}


def test_imports_point_one_way():
    for path in PACKAGE.glob("*/**/*.py"):
        layer = path.relative_to(PACKAGE).parts[0]
        above = LAYERS[: LAYERS.index(layer)]
        for name in imported_by(path):
            top, below_it, *_ = [*name.split("."), ""]
            assert HOMES.get(top, layer) == layer, (path, name)
            assert top != "puzzlemill" or below_it not in above, (path, name)


def test_a_kind_is_verified_without_its_makers_code():
    checks = list(PACKAGE.glob("kinds/*/verify.py"))
    assert checks
    for path in checks:
        own = f"puzzlemill.kinds.{path.parent.name}."
        assert {name.split(".")[3] for name in imported_by(path) if name.startswith(own)} <= {"promises"}
