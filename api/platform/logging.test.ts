import { expect, it } from 'vitest';
import { createLog } from './logging';
import { readSettings } from './settings/settings';

it("keeps secrets out of a line, wherever a library's error has put them", () => {
  const settings = readSettings({
    DATABASE_URL: 'postgres://me:hush%22one@db.example/parapet',
    SMTP_URL: 'smtp://me:hush-two@mail.example',
    HIBP_KEY: 'hush-three',
  });
  const lines: string[] = [];
  const log = createLog(settings, 'api', { write: (line) => void lines.push(line) });
  const cause = new Error(
    `No answer from ${settings.databaseUrl} for hush"one, or ${settings.smtpUrl}`,
  );
  const error = Object.assign(
    new AggregateError([cause], 'Key hush-three was refused', { cause }),
    {
      code: '23505',
      detail: 'Failing row contains (hush-four)',
      client: { password: 'hush-five' },
    },
  );
  log.error({ err: error, headers: { cookie: 'hush-six' } }, 'Sent Bearer hush-seven');
  log.warn('Open https://a.example/password-reset/hush-eight?expires=1&signature=hush-nine');

  expect(lines.join()).not.toContain('hush');
  expect(JSON.parse(lines[0])).toMatchObject({
    role: 'api',
    err: {
      type: 'AggregateError',
      code: '23505',
      stack: expect.stringContaining('logging.test.ts'),
      cause: { message: expect.stringContaining('@db.example/parapet') },
    },
  });
});
