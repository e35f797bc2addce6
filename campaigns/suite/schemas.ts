// JSON Schemas of the operations, from their TypeScript types. Version 7 of the compiler has no API, so this uses 5.
import { fileURLToPath } from "node:url";
import ts from "typescript-api";

export type Schema = { readonly [keyword: string]: unknown };

export interface AreaSchema extends Schema {
  /** Each operation under its name, and the types that they share. */
  readonly $defs: Record<string, Schema>;
}

const { TypeFlags } = ts;

function schemaOfArea(area: string, file: ts.SourceFile, checker: ts.TypeChecker): AreaSchema {
  const shared = new Map<ts.Type, { name: string; schema?: Schema }>();
  const described = (symbol: ts.Symbol | undefined, schema: Schema): Schema => {
    const description = ts
      .displayPartsToString(symbol?.getDocumentationComment(checker))
      .replace(/\s+/g, " ");
    return description ? { description, ...schema } : schema;
  };

  function union(types: readonly ts.Type[]): Schema {
    const parts = types.filter(({ flags }) => !(flags & TypeFlags.Undefined)).map(schemaOf);
    const values = parts.flatMap((part) => ("const" in part ? [part.const] : []));
    const isBoolean = values.length === 2 && values.every((value) => typeof value === "boolean");
    const literals = isBoolean ? [{ type: "boolean" }] : values.length > 0 ? [{ enum: values }] : [];
    const choices = [...literals, ...parts.filter((part) => !("const" in part))];
    return choices.length === 1 ? choices[0] : { anyOf: choices };
  }

  function object(type: ts.Type): Schema {
    const fields = checker
      .getPropertiesOfType(type)
      .map((symbol) => ({ symbol, type: checker.getTypeOfSymbol(symbol) }));
    const isAbsent = ({ flags }: ts.Type) => (flags & (TypeFlags.Undefined | TypeFlags.Never)) !== 0;
    const present = fields.filter((field) => !isAbsent(field.type));
    const required = present.filter(
      ({ symbol, type }) =>
        !(symbol.flags & ts.SymbolFlags.Optional) && !(type.isUnion() && type.types.some(isAbsent)),
    );
    const rest = type.getStringIndexType();
    return {
      type: "object",
      ...(present.length > 0 && {
        properties: Object.fromEntries(
          present.map(({ symbol, type }) => [symbol.name, described(symbol, schemaOf(type))]),
        ),
      }),
      ...(required.length > 0 && { required: required.map(({ symbol }) => symbol.name) }),
      ...(rest && { additionalProperties: schemaOf(rest) }),
    };
  }

  function schemaOf(type: ts.Type): Schema {
    const { flags } = type;
    if (flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
    if (flags & TypeFlags.Never) return { not: {} };
    if (flags & (TypeFlags.Null | TypeFlags.Undefined | TypeFlags.Void)) return { type: "null" };
    if (flags & TypeFlags.BooleanLiteral) return { const: checker.typeToString(type) === "true" };
    if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
    if (type.isUnion()) return union(type.types);
    if (flags & TypeFlags.NumberLike) return { type: "number" };
    if (flags & TypeFlags.StringLike) return { type: "string" };
    if (checker.isTupleType(type)) {
      const { minLength, fixedLength, hasRestElement } = (type as ts.TupleTypeReference).target;
      const items = checker.getTypeArguments(type as ts.TypeReference).map(schemaOf);
      const start = fixedLength > 0 && { prefixItems: items.slice(0, fixedLength) };
      return {
        type: "array",
        ...start,
        minItems: minLength,
        items: hasRestElement ? items[fixedLength] : false,
      };
    }
    const item = type.getNumberIndexType();
    if (item) return { type: "array", items: schemaOf(item) };
    if (type.getCallSignatures().length > 0) return { not: {} };
    const symbol = type.aliasSymbol ?? type.symbol;
    const isOurs = symbol?.declarations?.every(
      (place) => !place.getSourceFile().fileName.includes("/node_modules/"),
    );
    if (!isOurs || symbol.name.startsWith("__")) return object(type);
    let entry = shared.get(type);
    if (!entry) {
      const namesakes = [...shared.values()].filter(
        ({ name }) => name.replace(/-\d+$/, "") === symbol.name,
      ).length;
      entry = { name: namesakes > 0 ? `${symbol.name}-${namesakes + 1}` : symbol.name };
      shared.set(type, entry);
      entry.schema = described(symbol, object(type));
    }
    return { $ref: `#/$defs/${entry.name}` };
  }

  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(file) as ts.Symbol)
    .find(({ name }) => name === "operations");
  const operations = checker
    .getPropertiesOfType(checker.getTypeOfSymbol(exported as ts.Symbol))
    .map((symbol) => {
      const type = checker.getTypeOfSymbol(symbol);
      const [call] = type.getCallSignatures();
      const input = call.parameters.length > 0 ? schemaOf(checker.getTypeOfSymbol(call.parameters[0])) : {};
      const output = schemaOf(checker.getAwaitedType(call.getReturnType()) as ts.Type);
      return [
        symbol.name,
        described(symbol, described(type.symbol, { type: "object", properties: { input, output } })),
      ];
    });
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: `The ${area} operations of protocol 1`,
    $defs: Object.fromEntries([
      ...operations,
      ...[...shared.values()].map(({ name, schema }) => [name, schema]),
    ]),
  };
}

export function schemasOf(areas: readonly string[]): Map<string, AreaSchema> {
  const paths = areas.map((area) =>
    fileURLToPath(new URL(`../../packages/reference/src/operations/${area}.ts`, import.meta.url)),
  );
  const program = ts.createProgram(paths, {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    customConditions: ["@mmm/source"],
    allowImportingTsExtensions: true,
    noEmit: true,
  });
  const checker = program.getTypeChecker();
  return new Map(
    areas.map((area, i) => [
      area,
      schemaOfArea(area, program.getSourceFile(paths[i]) as ts.SourceFile, checker),
    ]),
  );
}
