"""Parses a program, and finds without running it the functions that can be called with n alone."""

import ast
import re
from collections.abc import Iterator
from typing import TypedDict

FILE = "program.py"
CODE_INDENT = re.compile(r"^([ \t]*)[^\s#]", re.MULTILINE)


class Callable(TypedDict):
    """A function, the expression that reaches it, and whether it is written as LeetCode's stub is."""

    name: str
    entry: str
    leetCodeStyle: str


def without_indent(source: str, indent: str) -> str:
    """Takes an indent off every line that starts with it."""
    return re.sub(f"^{indent}", "", source, flags=re.MULTILINE)


def parse(source: str) -> ast.Module:
    """Also takes code that was copied out of a class or a page, with its indent. Raises `SyntaxError`."""
    indents = CODE_INDENT.findall(source)
    try:
        return ast.parse(without_indent(source, indents[0] if indents else ""), FILE)
    except IndentationError as error:
        # A selection that starts at the first word leaves out the first line's indent, but no other.
        try:
            return ast.parse(without_indent(source, min(indents[1:], key=len, default="")), FILE)
        except SyntaxError:
            raise error from None


def takes(count: int, parameters: ast.arguments) -> bool:
    """Whether a call may pass exactly `count` arguments."""
    most = len(parameters.posonlyargs) + len(parameters.args)
    return most - len(parameters.defaults) <= count <= most


def methods(owner: str, functions: list[ast.FunctionDef], style: str) -> Iterator[Callable]:
    """The methods that can be reached with n alone, be it for them or for the constructor of the class `owner`."""
    constructor = next((node.args for node in functions if node.name == "__init__"), None)
    for node in functions:
        if node.name.startswith("__"):
            continue
        own = 0 if "staticmethod" in map(ast.unparse, node.decorator_list) else 1
        if takes(own + 1, node.args) and (not constructor or takes(1, constructor)):
            yield {"name": node.name, "entry": f"{owner}().{node.name}", "leetCodeStyle": style}
        elif takes(own, node.args) and constructor and takes(2, constructor):
            yield {"name": node.name, "entry": f"lambda n: {owner}(n).{node.name}()", "leetCodeStyle": "other"}
        elif style == "stub" and [parameter.arg for parameter in node.args.args] == ["n"]:
            # `self` was forgotten. The call fails as it does on LeetCode, and the error says why.
            yield {"name": node.name, "entry": f"{owner}().{node.name}", "leetCodeStyle": "other"}


def functions_among(statements: list[ast.stmt]) -> list[ast.FunctionDef]:
    """The statements that define a function."""
    return [node for node in statements if isinstance(node, ast.FunctionDef)]


def callables(module: ast.Module) -> Iterator[Callable]:
    """In the order written. Methods that were pasted without their class come last, and are given one."""
    loose = [node for node in functions_among(module.body) if node.args.args and node.args.args[0].arg == "self"]
    classes = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
    for node in module.body:
        match node:
            # A class replaces any earlier one of its name.
            case ast.ClassDef() if classes[node.name] is node:
                yield from methods(
                    node.name, functions_among(node.body), "stub" if node.name == "Solution" else "other"
                )
            case (
                ast.FunctionDef(name=name, args=parameters)
                | ast.Assign(targets=[ast.Name(name)], value=ast.Lambda(parameters))
            ) if takes(1, parameters) and node not in loose:
                yield {"name": name, "entry": name, "leetCodeStyle": "other"}
    members = ", ".join(f"{node.name!r}: {node.name}" for node in loose)
    yield from methods(f"type('Solution', (), {{{members}}})", loose, "stub")


def loop_returns(node: ast.AST, is_in_loop: bool = False) -> Iterator[int]:
    """The lines of the `return` statements that stand inside a loop of their own function."""
    if isinstance(node, ast.Return) and is_in_loop:
        yield node.lineno
    for child in ast.iter_child_nodes(node):
        is_loop_body = isinstance(node, (ast.For, ast.While)) and child in node.body
        yield from loop_returns(child, is_loop_body or (is_in_loop and not isinstance(node, ast.FunctionDef)))
