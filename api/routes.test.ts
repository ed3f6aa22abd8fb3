import { expect, it } from 'vitest';
import { z } from 'zod';
import { DEFAULT_ROLES } from './platform/access/default-roles';
import { ROUTES } from './routes';

const labelOf = ({ method, path }: { method: string; path: string }) => `${method} ${path}`;

it('gives every route a permission that some default role holds by name', () => {
  const held = Object.values(DEFAULT_ROLES).flatMap(([, grants]) =>
    grants.map(({ resource, action }) => `${resource}:${action}`),
  );
  // Only the superAdmin's wildcard deletes a role or a release note.
  const known = [...held, 'public', 'signedIn', 'aclRoles:delete', 'releaseNotes:delete'];
  expect(ROUTES.filter(({ access }) => !known.includes(access)).map(labelOf)).toEqual([]);
});

it("lets a write go without a permission only on the caller's own profile or login", () => {
  const writes = ROUTES.filter(({ method, access }) => method !== 'GET' && access === 'signedIn');
  const own =
    /^\/v1\/(users\/me|user|sessions|impersonate|terms\/accept|release-notes(\/:uuid)?\/read)(\/|$)/;
  expect(writes.filter(({ path }) => !own.test(path)).map(labelOf)).toEqual([]);
  // Whatever changes how they sign in is for nobody who only acts for them.
  const delegable = writes.filter(({ inPerson }) => !inPerson).map(({ path }) => path);
  expect([...new Set(delegable)].sort()).toEqual([
    '/v1/impersonate',
    '/v1/users/me',
    '/v1/users/me/avatar',
    '/v1/users/me/gravatar',
    '/v1/users/me/signature',
  ]);
});

it('gives every route a response schema that lets nothing unnamed through', () => {
  for (const route of ROUTES.filter(({ status }) => status !== 204 && status !== 302)) {
    const schema = JSON.stringify(z.toJSONSchema(route.response));
    expect(schema, labelOf(route)).toContain('"type"');
    expect(schema, labelOf(route)).not.toContain(':{}');
  }
});

it('refuses unknown query fields on every route', () => {
  // An identity provider adds whatever fields it likes, and so does a campaign's link to a form.
  const lenient = ['/v1/auth/:provider/callback', '/v1/forms/:key'];
  for (const route of ROUTES.filter(({ path }) => !lenient.includes(path))) {
    const issues = route.query?.safeParse({ unheard_of: '1' }).error?.issues ?? [];
    const isRefused = issues.some(({ code }) => code === 'unrecognized_keys');
    expect(!route.query || isRefused, labelOf(route)).toBe(true);
  }
});
