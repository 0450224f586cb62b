"""What mypyc compiles wrongly: see hatch_build.py. tests/system runs the compiled build."""

import ast
import re
from typing import get_type_hints

import bgrules
from tests.support.processes import ROOT

SOURCE = ROOT / "service"


def compiled_modules():
    """Read from the source, since the build's own dependencies are not installed here."""
    statements = ast.parse((ROOT / "hatch_build.py").read_text()).body
    (names,) = (each.value for each in statements if ast.unparse(each).startswith("COMPILED ="))
    return [SOURCE / name for name in ast.literal_eval(names)]


def classes(modules):
    trees = [ast.parse(module.read_text()) for module in modules]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def test_no_compiled_class_has_a_final_attribute():
    assert not [
        (each.name, ast.unparse(node.target))
        for each in classes(compiled_modules())
        for node in ast.walk(each)
        if isinstance(node, ast.AnnAssign) and "Final" in ast.unparse(node.annotation)
    ]


def test_no_named_tuple_changes_how_a_tuple_behaves():
    assert not [
        (each.name, node.name)
        for each in classes(SOURCE.rglob("*.py"))
        if "NamedTuple" in map(ast.unparse, each.bases)
        for node in each.body
        if isinstance(node, ast.FunctionDef) and re.fullmatch(r"__(?!repr)\w+__", node.name)
    ]


def test_a_compiled_generator_expression_is_consumed_where_it_stands():
    assert not [
        (module.name, child.lineno)
        for module in compiled_modules()
        for node in ast.walk(ast.parse(module.read_text()))
        if not isinstance(node, ast.Call | ast.Starred)
        for child in ast.iter_child_nodes(node)
        if isinstance(child, ast.GeneratorExp)
    ]


def test_a_public_value_in_a_compiled_module_has_only_fields_of_plain_classes():
    compiled = {each.name for each in classes(compiled_modules())}
    values = [getattr(bgrules, name) for name in compiled & {*bgrules.__all__}]
    hints = {get_type_hints(kind)[name] for kind in values for name in getattr(kind, "_fields", ())}
    assert hints == {int, bool}
