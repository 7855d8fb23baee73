"""Runs a program as if `[row] * n` copied the row, to see whether shared rows are why it is wrong."""

import ast
import copy

# The name under which the program reaches `RowSeparator.separate`.
HOOK = "__separate_rows__"


class RowSeparator:
    """Copies the rows of each grid that holds one row several times."""

    def __init__(self) -> None:
        self.line: int | None = None

    def separate(self, grid: object, line: int) -> object:
        """Changes the grid in place, and notes the first line at which there was one."""
        if type(grid) is list and len(grid) > 1 and type(grid[0]) is list and grid[0] is grid[1]:
            grid[:] = map(copy.copy, grid)
            self.line = self.line or line
        return grid


def call_hook(value: ast.expr, line: int) -> ast.expr:
    """An expression that passes a value through the hook."""
    return ast.Call(ast.Name(HOOK, ast.Load()), [value, ast.Constant(line)], [])


class AddHooks(ast.NodeTransformer):
    """Hooks each way to build a grid from one row."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        """`[row] * n`."""
        self.generic_visit(node)
        return call_hook(node, node.lineno) if isinstance(node.op, ast.Mult) else node

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        """`[row for _ in range(n)]`."""
        self.generic_visit(node)
        return call_hook(node, node.lineno)

    def visit_For(self, node: ast.For) -> list[ast.stmt]:
        """`for _ in range(n): grid.append(row)`."""
        self.generic_visit(node)
        match node.body:
            case [ast.Expr(ast.Call(ast.Attribute(grid, "append"), [ast.Name()])) as only]:
                return [node, ast.Expr(call_hook(grid, only.lineno))]
        return [node]


def with_hooks(module: ast.Module) -> ast.Module:
    """A copy of a program that calls the hook."""
    hooked: ast.Module = AddHooks().visit(copy.deepcopy(module))
    return ast.fix_missing_locations(hooked)
