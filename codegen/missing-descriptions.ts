import { Kind, parse, visit, type ASTNode } from 'graphql';

const DESCRIBABLE = new Set<Kind>([
  Kind.SCALAR_TYPE_DEFINITION,
  Kind.OBJECT_TYPE_DEFINITION,
  Kind.INTERFACE_TYPE_DEFINITION,
  Kind.UNION_TYPE_DEFINITION,
  Kind.ENUM_TYPE_DEFINITION,
  Kind.INPUT_OBJECT_TYPE_DEFINITION,
  Kind.FIELD_DEFINITION,
  Kind.INPUT_VALUE_DEFINITION,
  Kind.ENUM_VALUE_DEFINITION,
]);

function nameOf(node: ASTNode): string {
  return ('name' in node && node.name?.value) || '';
}

/** What lacks a description, as `Type`, `Type.member` or `Type.field(argument:)`. */
export function undescribed(sdl: string): string[] {
  const missing: string[] = [];
  const path: string[] = [];
  visit(parse(sdl), {
    enter(node) {
      if (!DESCRIBABLE.has(node.kind)) return;
      path.push(nameOf(node));
      if ('description' in node && node.description?.value.trim()) return;
      missing.push(path.slice(0, 2).join('.') + (path[2] ? `(${path[2]}:)` : ''));
    },
    leave(node) {
      if (DESCRIBABLE.has(node.kind)) path.pop();
    },
  });
  return missing;
}

export function descriptionProblems(sdl: string): string[] {
  const listed = undescribed(sdl).map((name) => `  ${name}`);
  if (listed.length === 0) return [];
  const cure = "Describe each in its feature's .graphql file, and run `npm run codegen`.";
  return [['schema.graphql lacks a description of:', ...listed, cure].join('\n')];
}
