import { afterEach, expect, it, vi } from 'vitest';
import { importFile } from '../../cli/import';
import { nessusXml } from '../fixtures/scanner-output';
import { scratchFiles } from '../fixtures/scratch-files';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { tokenOf } from './support/credentials';
import { totalOf } from './support/replies';

const save = scratchFiles();

describeDemo(
  'parapet import',
  (demo) => {
    afterEach(() => vi.restoreAllMocks());

    async function run(content: string, request) {
      const [log, error] = (['log', 'error'] as const).map((name) =>
        vi
          .spyOn(console, name)
          .mockReset()
          .mockImplementation(() => {}),
      );
      const code = await importFile(save(content), {
        url: demo.url,
        json: false,
        strict: false,
        fields: {},
        ...request,
      });
      return { code, stdout: log.mock.calls.join('\n'), stderr: error.mock.calls.join('\n') };
    }

    it('sends a file with a token, and returns once it is imported', async () => {
      const { admin } = await addCompany(demo);
      const { token } = await tokenOf(admin, { scopes: ['risks:write'] });
      const preview = await run(nessusXml(), { token, json: true, fields: { dry_run: true } });
      expect(JSON.parse(preview.stdout)).toMatchObject({ dry_run: true, created: 3 });
      expect(await run(nessusXml(), { token })).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('3 created'),
      });
      expect(await totalOf(admin, '/v1/risks')).toBe(3);

      const sheet = 'Titel,Severity\nA,low\nB,odd\n';
      expect(await run(sheet, { token })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('--column'),
      });
      const fields = { kind: 'risks', columns: { Titel: 'name' } };
      expect(await run(sheet, { token, fields, strict: true })).toMatchObject({
        code: 3,
        stdout: expect.stringContaining('row 3'),
      });
    });

    it('fails with the cause for a token that may not, and sends nothing off this machine when offline', async () => {
      const { token } = await tokenOf((await addCompany(demo)).admin);
      expect(await run(nessusXml(), { token })).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('read-only'),
      });
      await expect(run('', {})).rejects.toThrow(/PARAPET_TOKEN/);
      const sent = vi
        .spyOn(globalThis, 'fetch')
        .mockRejectedValue(new Error('No packet may leave.'));
      await expect(run('', { token, url: 'https://parapet.example' })).rejects.toThrow(/OFFLINE/);
      expect(sent).not.toHaveBeenCalled();
    });
  },
  ONE_ENGINE,
);
