import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { transform } from 'esbuild';
import { expect, it } from 'vitest';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { tokenOf } from './support/credentials';
import { dataOf, totalOf } from './support/replies';

const guide = readFileSync('docs/integrating.md', 'utf8');
const examplesIn = (language: string) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

describeDemo(
  "the integrators' guide",
  (demo) => {
    async function run(program: string, ...args: string[]) {
      const { token, uuid } = await tokenOf(demo.globexAdmin, { scopes: ['write'] });
      const client = await dataOf(demo.globexAdmin.post('/v1/oauth-clients', { name: uuid }));
      const env = {
        PATH: process.env.PATH,
        URL: demo.url,
        TOKEN: token,
        CLIENT_ID: client.client_id,
        CLIENT_SECRET: client.client_secret,
      };
      return (await promisify(execFile)(program, args, { env })).stdout;
    }

    it('has curl commands that answer as it says', async () => {
      const replies = [];
      for (const command of examplesIn('sh'))
        replies.push(JSON.parse(await run('sh', '-c', command)));
      expect(replies).toMatchObject([
        { data: { risks: { totalCount: await totalOf(demo.globexAdmin, '/v1/risks') } } },
        { data: { format: 'nuclei', dry_run: true } },
        { token_type: 'Bearer', expires_in: 3600 },
        { errors: [{ extensions: { code: 'QUERY_TOO_COSTLY', actual: expect.any(Number) } }] },
      ]);
    });

    it('has a program that pages, syncs, writes and hears of it', async () => {
      const [first] = await demo.globexAdmin.read('/v1/risks?status=open');
      const open = await totalOf(demo.globexAdmin, '/v1/risks?status=open');
      const { code } = await transform(examplesIn('ts').join('\n'), { loader: 'ts' });
      expect(
        (await run(process.execPath, '--input-type=module', '--eval', code)).trim().split('\n'),
      ).toEqual([
        `${open} open risks`,
        `${await totalOf(demo.globexAdmin, '/v1/risks')} risks copied`,
        `${first.name} is now being investigated`,
      ]);
    });
  },
  ONE_ENGINE,
);
