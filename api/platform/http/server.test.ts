import { pino } from 'pino';
import { expect, it } from 'vitest';
import { readSettings } from '../settings/settings';
import { createServer } from './server';

it('logs a request without the values in its address', async () => {
  const lines: string[] = [];
  const log = pino({ level: 'info' }, { write: (line) => void lines.push(line) });
  const server = createServer(readSettings({}), log);
  server.get('/setup', () => ({}));
  await server.inject('/setup?token=hush&next=1');
  expect(lines.join()).toContain('"url":"/setup?token&next"');
  expect(lines.join()).not.toContain('hush');
});
