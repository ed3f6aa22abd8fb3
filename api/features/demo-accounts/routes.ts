import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { sendCsv, toCsv } from '../../platform/http/csv';
import { byUuid, item } from '../../platform/http/fields';
import { route, transferRoute, type InScope, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import { MAX_CSV_BYTES } from '../../platform/spreadsheets/csv-upload';
import { EXAMPLE, readDemoFile } from './file';
import { demoStaffEmails, latestTask, listAccounts } from './queries';
import { demoLogins, demoOverview, demoSeeding, demoTask, demoUpload, newAccount } from './schemas';
import {
  createAccount,
  discardUpload,
  getUpload,
  keepUpload,
  newDemoPassword,
  renewPassword,
  requireSeeder,
  runUpload,
  type Password,
} from './seeder';
import { startTask } from './tasks';

const access = 'settings:update';
const reset = item(
  z.object({
    task: demoTask,
    password: z.string().describe('For its logins. Shown only this once.'),
  }),
);

function checkSeeder(inScope: InScope): Promise<string> {
  return inScope((scope) => Promise.resolve(requireSeeder(scope)));
}

/** Hashing is slow, so it is done before the transaction. */
async function withPassword<Data>(
  inScope: InScope,
  work: (scope: Scope, password: Password) => Promise<Data>,
): Promise<{ data: Data }> {
  const password = await newDemoPassword();
  return { data: await inScope((scope) => work(scope, password)) };
}

function startReset(inScope: InScope, targetUuid?: string): Promise<z.infer<typeof reset>> {
  return withPassword(inScope, async (scope, { text, hash }) => ({
    task: await startTask(scope, { targetUuid, passwordHash: hash }),
    password: text,
  }));
}

export const demoAccountRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/demo-accounts',
    summary: 'List the demo companies and their logins. Staff only',
    access: 'settings:viewAny',
    response: item(demoOverview),
    async handle(scope) {
      requireStaff(scope.actor);
      const data = {
        accounts: await listAccounts(scope),
        staff_emails: await demoStaffEmails(scope),
        upload: await getUpload(scope),
        latest_task: (await latestTask(scope)) ?? null,
      };
      return { data };
    },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/demo-accounts',
    summary: 'Make a demo company with a domain, two logins and some risks. Staff only',
    access,
    inPerson: true,
    status: 201,
    body: newAccount,
    response: item(demoSeeding),
    handle: (inScope, { body }) =>
      withPassword(inScope, (scope, password) => createAccount(scope, body, password)),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/demo-accounts/reset',
    summary: 'Install the standard demo, in place of what there is of it. Staff only',
    access,
    inPerson: true,
    status: 202,
    response: reset,
    handle: (inScope) => startReset(inScope),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/demo-accounts/:uuid/reset',
    summary: 'Make a demo company again as it was seeded, with a new uuid. Staff only',
    access,
    inPerson: true,
    status: 202,
    params: byUuid,
    response: reset,
    handle: (inScope, { params }) => startReset(inScope, params.uuid),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/demo-accounts/:uuid/password',
    summary: "Give a demo company's logins a new password. Staff only",
    access,
    inPerson: true,
    params: byUuid,
    response: item(demoLogins),
    handle: (inScope, { params }) =>
      withPassword(inScope, (scope, password) => renewPassword(scope, params.uuid, password)),
  }),
  route({
    method: 'DELETE',
    path: '/v1/demo-accounts/:uuid',
    summary: 'Remove a demo company for good. Staff only',
    access,
    inPerson: true,
    status: 202,
    params: byUuid,
    response: item(demoTask),
    handle: async (scope, { params }) => ({
      data: await startTask(scope, { targetUuid: params.uuid }),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/demo-accounts',
    summary: 'Remove every demo company, and the invented feed entries, for good. Staff only',
    access,
    inPerson: true,
    status: 202,
    response: item(demoTask),
    handle: async (scope) => ({ data: await startTask(scope, {}) }),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/admin/demo-seeder/example',
    summary: 'Download an example of a demo file. Staff only',
    access,
    response: z.string(),
    contentType: 'text/csv',
    async handle(inScope, { reply }) {
      await checkSeeder(inScope);
      return sendCsv(reply, 'demo_example', toCsv(EXAMPLE, true));
    },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/admin/demo-seeder/upload',
    summary: 'Check a demo file, and keep it for the run. It seeds nothing. Staff only',
    access,
    inPerson: true,
    upload: z.object({ file: filePart }),
    response: item(demoUpload),
    async handle(inScope, { request }) {
      // In a transaction of its own, so that a refusal does not bring the earlier file back.
      await inScope(discardUpload);
      const expected = { maxBytes: MAX_CSV_BYTES, fields: z.object({}) };
      return withUpload(request, expected, async ({ path, name }) => {
        const entries = await readDemoFile(path);
        return { data: await inScope((scope) => keepUpload(scope, name, entries)) };
      });
    },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/admin/demo-seeder/run',
    summary: 'Check your uploaded demo file again, and seed all of it or nothing. Staff only',
    access,
    inPerson: true,
    response: item(demoSeeding),
    handle: (inScope) => withPassword(inScope, runUpload),
  }),
];
