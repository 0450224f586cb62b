"""What the compiled modules must avoid. tests/system/test_install.py runs the compiled build."""

import ast

from tests.support.processes import ROOT


def compiled_modules():
    """Read from the source, since the build's own dependencies are not installed here."""
    statements = ast.parse((ROOT / "hatch_build.py").read_text()).body
    (names,) = (each.value for each in statements if ast.unparse(each).startswith("COMPILED ="))
    return ast.literal_eval(names)


def final_attributes(module):
    tree = ast.parse((ROOT / "service" / module).read_text())
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    return [
        f"{module}:{node.lineno}"
        for each in classes
        for node in ast.walk(each)
        if isinstance(node, ast.AnnAssign) and "Final" in ast.unparse(node.annotation)
    ]


def test_no_compiled_class_has_a_final_attribute():
    """hatch_build.py gives the reason."""
    assert [place for module in compiled_modules() for place in final_attributes(module)] == []
