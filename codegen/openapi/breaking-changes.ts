import { readDocument, type Content, type Document, type Operation } from './document';
import { schemaChanges, type Comparison } from './schema-changes';

// Written here because the libraries fall short: openapi-diff refuses OpenAPI 3.1, and
// api-smart-diff passes a response property whose type changed.

type Documents = Comparison['documents'];

/** By method and path. A client never sends the name of a path parameter, so its place names it. */
function operationsOf({ paths }: Document): Map<string, Operation & { label: string }> {
  const entries = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const label = `${method.toUpperCase()} ${path}`;
      const segments = path.split('/');
      const parameters = operation.parameters.map((parameter) =>
        parameter.in === 'path'
          ? { ...parameter, name: `#${segments.indexOf(`{${parameter.name}}`)}` }
          : parameter,
      );
      return [label.replace(/\{[^}]*\}/g, '{}'), { ...operation, parameters, label }] as const;
    }),
  );
  return new Map(entries);
}

function parametersOf({ parameters }: Operation): Map<string, Operation['parameters'][number]> {
  return new Map(parameters.map((each) => [`${each.in} parameter ${each.name}`, each]));
}

function parameterChanges(before: Operation, after: Operation, documents: Documents): string[] {
  const [old, current] = [parametersOf(before), parametersOf(after)];
  const changed = [...old].flatMap(([at, { schema }]) => {
    const kept = current.get(at);
    if (!kept) return [`${at} was removed`];
    return schemaChanges(schema, kept.schema, { side: 'request', documents, at });
  });
  const demanded = [...current].filter(([at, { required }]) => required && !old.get(at)?.required);
  return [...changed, ...demanded.map(([at]) => `${at} is now required`)];
}

function contentChanges(before: Content, after: Content, comparison: Comparison): string[] {
  return Object.entries(before).flatMap(([mediaType, { schema }]) => {
    const kept = after[mediaType];
    if (!kept) return [`${comparison.at} as ${mediaType} was removed`];
    return schemaChanges(schema, kept.schema, comparison);
  });
}

function bodyChanges(before: Operation, after: Operation, documents: Documents): string[] {
  const [old, current] = [before.requestBody, after.requestBody];
  const comparison: Comparison = { side: 'request', documents, at: 'body' };
  const changes = contentChanges(old?.content ?? {}, current?.content ?? {}, comparison);
  if (current?.required && !old?.required) changes.push('body is now required');
  return changes;
}

function responseChanges(before: Operation, after: Operation, documents: Documents): string[] {
  return Object.entries(before.responses).flatMap(([status, { content }]) => {
    const at = `response ${status}`;
    const kept = after.responses[status];
    if (!kept) return /^[23]/.test(status) ? [`${at} was removed`] : [];
    return contentChanges(content, kept.content, { side: 'response', documents, at });
  });
}

function operationChanges(before: Operation, after: Operation, documents: Documents): string[] {
  const isNoLongerPublic = before.security.length === 0 && after.security.length > 0;
  return [
    ...(isNoLongerPublic ? ['authentication is now required'] : []),
    ...parameterChanges(before, after, documents),
    ...bodyChanges(before, after, documents),
    ...responseChanges(before, after, documents),
  ];
}

/** What would break a client written for the first OpenAPI document, one sentence a change. */
export function breakingRestChanges(beforeJson: string, afterJson: string): string[] {
  const documents = { before: readDocument(beforeJson), after: readDocument(afterJson) };
  const current = operationsOf(documents.after);
  return [...operationsOf(documents.before)].flatMap(([key, operation]) => {
    const kept = current.get(key);
    if (!kept) return [`${operation.label} was removed`];
    const changes = operationChanges(operation, kept, documents);
    return changes.map((change) => `${operation.label}: ${change}`);
  });
}
