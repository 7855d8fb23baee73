/** Respells what GCC accepts and Clang refuses. Students learn on GCC, often an old one. No line is added. */

import MagicString from "magic-string";
import { Declarations } from "./declarations.js";
import { childrenOf, nodesIn, spacesFor } from "./syntax.js";

/** @import { Syntax } from "./syntax.js" */

const NUMBER_TYPE = /^(signed|unsigned|int|bool|char|long|short)\b/;
/** `= {0}`, `{}` or `= {{-1}}`. */
const ONE_VALUE = /^\s*=?\s*(?:\{ *)+([^{},\n]*)(?:\} *)+(?=[,;])/;

/** `int used[n] = {0};` where n is a variable. @param {Syntax} syntax @param {MagicString} text */
function fillVariableArrays(syntax, text) {
  for (const declaration of nodesIn(syntax.root)) {
    const isLocal = declaration.name === "Declaration" && declaration.parent?.name === "CompoundStatement";
    if (!isLocal || !NUMBER_TYPE.test(syntax.text(declaration))) continue;
    for (const declarator of childrenOf(declaration)) {
      const array = declarator.getChild("InitializerList") ? (declarator.firstChild ?? declarator) : declarator;
      const [, name, sizes] = syntax.text(array).match(/^(\w+) ?(\[.*[a-z].*\])$/i) ?? [];
      const [values, first] = (name && syntax.source.slice(array.to).match(ONE_VALUE)) || [];
      if (!values) continue;
      text.update(array.to, array.to + values.length, spacesFor(values));
      const firstItem = name + "[0]".repeat(sizes.split("[").length - 1);
      // An array of no items has no first one to set.
      const fill = `__builtin_memset(${name},0,sizeof ${name}),sizeof(${name})&&(${firstItem}=${first.trim() || 0});`;
      text.appendLeft(declaration.to, fill);
    }
  }
}

/** `main() {` in C++. @param {Syntax} syntax @param {MagicString} text */
function typeMain(syntax, text) {
  const untyped = childrenOf(syntax.root).find((node) => /^main ?\(/.test(syntax.text(node)));
  if (untyped?.name === "FunctionDefinition") text.appendLeft(untyped.from, "int ");
}

/** In C, a function that is called before it is declared. @param {Syntax} syntax @param {MagicString} text */
function declareBeforeUse(syntax, text) {
  const declarations = new Declarations(syntax);
  const definitions = syntax.root.getChildren("FunctionDefinition");
  for (const definition of definitions) {
    const name = declarations.functionOf(definition)?.name;
    const body = definition.getChild("CompoundStatement");
    if (!name || !/^\w+$/.test(name) || !body) continue;
    const firstUse = syntax.code.search(new RegExp(`\\b${name}\\s*\\(`));
    const caller = definitions.find(({ from, to }) => from <= firstUse && firstUse < to && to <= definition.from);
    if (caller) text.appendLeft(caller.from, `${syntax.text({ from: definition.from, to: body.from })};`);
  }
}

/** @param {Syntax} syntax */
export function respellGccHabits(syntax) {
  const text = new MagicString(syntax.source);
  fillVariableArrays(syntax, text);
  if (syntax.dialect === "c") declareBeforeUse(syntax, text);
  else typeMain(syntax, text);
  return text.toString();
}
