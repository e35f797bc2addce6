import { type Node, parseSync, Visitor } from "oxc-parser";

export interface Import {
  readonly specifier: string;
  /** From 1. */
  readonly line: number;
  /** `type` is erased by the compiler; `dynamic` is `import()` or `require()`, which load when they are reached. */
  readonly kind: "static" | "dynamic" | "type";
}

/** The text of a string that is known without running the code. */
function constantText(node: Node | null | undefined): string | undefined {
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0].value.raw;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

function isNamed(node: Node, name: string): boolean {
  return "name" in node && node.name === name;
}

/**
 * What one TypeScript or JavaScript file imports, in source order. A specifier that is computed cannot be known,
 * and is left out. `import { type A }` is static: with `verbatimModuleSyntax`, it still loads the module.
 */
export function parseImports(path: string, source: string): Import[] {
  const lineAt = (offset: number) => source.slice(0, offset).split("\n").length;
  const { program, errors } = parseSync(path, source);
  if (errors.length > 0) throw new SyntaxError(`${path}: ${errors[0].message}`);

  const imports: Import[] = [];
  const add = (node: Node | null | undefined, kind: Import["kind"]) => {
    const specifier = constantText(node);
    if (specifier !== undefined) imports.push({ specifier, line: lineAt((node as Node).start), kind });
  };
  const kindOf = (declared?: string) => (declared === "type" ? "type" : "static");
  new Visitor({
    ImportDeclaration: (node) => add(node.source, kindOf(node.importKind)),
    ExportNamedDeclaration: (node) => add(node.source, kindOf(node.exportKind)),
    ExportAllDeclaration: (node) => add(node.source, kindOf(node.exportKind)),
    TSExternalModuleReference: (node) => add(node.expression, "static"),
    TSImportType: (node) => add(node.source, "type"),
    ImportExpression: (node) => add(node.source, "dynamic"),
    CallExpression({ callee, arguments: [argument] }) {
      const made = callee.type === "CallExpression" && isNamed(callee.callee, "createRequire");
      if (made || isNamed(callee, "require")) add(argument, "dynamic");
    },
  }).visit(program);
  return imports;
}
