import { expect, it } from 'vitest';
import { z } from 'zod';
import { DEFAULT_ROLES } from './platform/access/default-roles';
import { ROUTES } from './routes';

const labelOf = ({ method, path }: { method: string; path: string }) => `${method} ${path}`;

it('gives every route a permission that some default role holds by name', () => {
  const held = Object.values(DEFAULT_ROLES).flatMap(([, grants]) =>
    grants.map(({ resource, action }) => `${resource}:${action}`),
  );
  const known = [...held, 'public', 'signedIn'];
  expect(ROUTES.filter(({ access }) => !known.includes(access)).map(labelOf)).toEqual([]);
});

it("lets a write go without a permission only on the caller's own profile", () => {
  const writes = ROUTES.filter(({ method, access }) => method !== 'GET' && access === 'signedIn');
  expect(writes.map(labelOf)).toEqual(['PUT /v1/users/me']);
});

it('gives every route a response schema that lets nothing unnamed through', () => {
  for (const route of ROUTES.filter(({ status }) => status !== 204)) {
    const schema = JSON.stringify(z.toJSONSchema(route.response));
    expect(schema, labelOf(route)).toContain('"type"');
    expect(schema, labelOf(route)).not.toContain(':{}');
  }
});

it('refuses unknown query fields on every route', () => {
  for (const route of ROUTES) {
    const issues = route.query?.safeParse({ unheard_of: '1' }).error?.issues ?? [];
    const isRefused = issues.some(({ code }) => code === 'unrecognized_keys');
    expect(!route.query || isRefused, labelOf(route)).toBe(true);
  }
});
