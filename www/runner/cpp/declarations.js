/** Reads what a program declares: variables with their shapes, functions, and classes. */

import { childrenOf, nodesIn } from "./syntax.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Syntax } from "./syntax.js" */

/**
 * @typedef {object} Declared
 * @property {string} name
 * @property {("array" | "pointer")[]} levels From the outside in: `int *rows[8]` is an array of pointers.
 * @property {string} type What lies within the levels, as written.
 * @typedef {Declared & { isPublic: boolean, isStatic: boolean }} Field
 * @typedef {{ name: string, path: string, fields: Field[], staticMethods: string[], hasBase: boolean, node: SyntaxNode }} Class
 */

const NAME = /^(Identifier|FieldIdentifier|TypeIdentifier|ScopedIdentifier|OperatorName|DestructorName)$/;
const DECLARATOR = /^(Identifier|FieldIdentifier)$|^(Init|Pointer|Reference|Array|Function|Parenthesized)Declarator$/;
const CLASS = /^(Class|Struct)Specifier$/;

/** The declarator within another, or its name. @param {SyntaxNode} node */
function innerOf(node) {
  const isPrefixed = /^(Pointer|Reference|Parenthesized)/.test(node.name);
  return isPrefixed
    ? childrenOf(node).findLast(({ name }) => NAME.test(name) || DECLARATOR.test(name))
    : node.firstChild;
}

/** A declarator and those within it, the name first. @param {SyntaxNode} node @returns {SyntaxNode[]} */
function unwrap(node) {
  const inner = DECLARATOR.test(node.name) && innerOf(node);
  return inner ? [...unwrap(inner), node] : [node];
}

/** @param {SyntaxNode} node */
const typeOf = (node) => childrenOf(node).find((child) => child.type.is("Type") || child.name === "auto");

/** The definitions outside all functions, each with the namespaces that lead to it. @param {Syntax} syntax @returns {{ node: SyntaxNode, prefix: string }[]} */
export function topLevel(syntax, parent = syntax.root, prefix = "") {
  return childrenOf(parent).flatMap((node) => {
    const body = /^(NamespaceDefinition|LinkageSpecification)$/.test(node.name) && node.getChild("CompoundStatement");
    if (!body) return [{ node, prefix }];
    const names = node.getChildren("Identifier").map((name) => `${syntax.text(name)}::`);
    return topLevel(syntax, body, prefix + names.join(""));
  });
}

/** The members of a class, each with whether it is public. @param {Syntax} syntax @param {SyntaxNode} list Its `FieldDeclarationList`. */
export function membersOf(syntax, list) {
  let isPublic = list.parent?.name !== "ClassSpecifier";
  return childrenOf(list).map((node) => {
    if (node.name === "AccessSpecifier") isPublic = syntax.text(node).startsWith("public");
    return { node, isPublic };
  });
}

export class Declarations {
  #syntax;
  /** @type {Map<string, Declared>} */
  #typedefs = new Map();
  /** @type {Class[]} */
  classes = [];

  /** @param {Syntax} syntax */
  constructor(syntax) {
    this.#syntax = syntax;
    for (const { node: definition, prefix } of topLevel(syntax)) {
      for (const node of nodesIn(definition)) {
        if (node.name === "FieldDeclarationList") this.#addClass(node, prefix);
        if (node.name === "TypeDefinition") this.#addTypedefs(node);
      }
    }
  }

  /** The class that a type's name stands for. @param {string} type */
  classNamed(type) {
    return this.classes.findLast(({ name }) => name === type);
  }

  /**
   * The variables that a declaration, a parameter, a field or a range loop declares.
   * @param {SyntaxNode} node @param {(name: string) => boolean} [isVariable] @returns {Declared[]}
   */
  variablesOf(node, isVariable = () => false) {
    if (node.getChild("extern") || node.getChild("BitfieldClause")) return [];
    const declarators = childrenOf(node).filter(({ name }) => DECLARATOR.test(name));
    // After the first may come a default value, or the range.
    const hasOnlyOne = /Parameter|ForRange/.test(node.name);
    return declarators.slice(0, hasOnlyOne ? 1 : undefined).flatMap((declarator) => {
      const parts = unwrap(declarator);
      // Lezer takes `vector<int> cols(n)` for a function.
      const parameters = parts.find(({ name }) => name === "FunctionDeclarator")?.getChild("ParameterList");
      if (parameters && !isVariable(this.#syntax.text(parameters).match(/\w+/)?.[0] ?? "")) return [];
      if (!/^(Field)?Identifier$/.test(parts[0].name)) return [];
      const { levels, ...declared } = this.#declared(node, parts);
      const decays = /Parameter/.test(node.name) && !parts.some(({ name }) => name === "ReferenceDeclarator");
      return { ...declared, levels: levels.map((level, index) => (decays && index === 0 ? "pointer" : level)) };
    });
  }

  /** What a `FunctionDefinition` or a prototype declares. @param {SyntaxNode} node */
  functionOf(node) {
    const declarator = childrenOf(node).find(({ name }) => DECLARATOR.test(name));
    const parts = declarator ? unwrap(declarator) : [];
    const list = parts.find(({ name }) => name === "FunctionDeclarator")?.getChild("ParameterList");
    if (!list) return undefined;
    const { name: path, type, levels } = this.#declared(node, parts);
    const [name, owner] = path.split(/\s*::\s*/).reverse();
    return { name, owner, returns: type + "*".repeat(levels.length), parameters: this.parametersOf(list) };
  }

  /** @param {SyntaxNode} list */
  parametersOf(list) {
    return childrenOf(list).filter(
      (node) => /ParameterDeclaration$/.test(node.name) && this.#syntax.text(node) !== "void",
    );
  }

  /** @param {SyntaxNode} node @param {SyntaxNode[]} parts @returns {Declared} */
  #declared(node, parts) {
    /** @type {Declared["levels"]} */
    const levels = parts.flatMap(({ name }) =>
      /^Array/.test(name) ? "array" : /^Pointer/.test(name) ? "pointer" : [],
    );
    const written = this.#typeName(node);
    const alias = this.#typedefs.get(written);
    return {
      name: this.#syntax.text(parts[0]),
      levels: [...levels, ...(alias?.levels ?? [])],
      type: alias?.type ?? written,
    };
  }

  /** @param {SyntaxNode} node */
  #typeName(node) {
    const type = typeOf(node);
    if (!type) return "";
    return CLASS.test(type.name) ? this.#className(type) : this.#syntax.text(type);
  }

  /** A class without a name is called after its place. @param {SyntaxNode} specifier */
  #className(specifier) {
    const name = specifier.getChild("TypeIdentifier");
    return name ? this.#syntax.text(name) : `class at ${specifier.from}`;
  }

  /** @param {SyntaxNode} node */
  #addTypedefs(node) {
    const typeEnd = typeOf(node)?.to ?? node.to;
    for (const declarator of childrenOf(node).filter(({ from, name }) => from >= typeEnd && name !== ",")) {
      const parts = unwrap(declarator);
      const alias = this.#declared(node, parts);
      if (!parts.some(({ name }) => name === "FunctionDeclarator")) this.#typedefs.set(alias.name, alias);
    }
  }

  /** @param {SyntaxNode} list @param {string} prefix */
  #addClass(list, prefix) {
    const members = membersOf(this.#syntax, list).filter(({ node }) => node.name === "FieldDeclaration");
    const fields = members.flatMap(({ node, isPublic }) =>
      this.variablesOf(node).map((field) => ({ ...field, isPublic, isStatic: Boolean(node.getChild("static")) })),
    );
    const staticMethods = members.flatMap(({ node }) => (node.getChild("static") && this.functionOf(node)?.name) || []);
    const name = this.#className(list.parent ?? list);
    const hasBase = Boolean(list.parent?.getChild("BaseClassClause"));
    this.classes.push({ name, path: prefix + name, fields, staticMethods, hasBase, node: list });
  }
}
