import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback. It takes every message but those to `unknown@`. */
export async function startMailbox() {
  const inbox: { to: string[]; raw: string }[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('unknown@') ? new Error('No such mailbox') : null),
    async onData(stream, { envelope }, done) {
      inbox.push({ to: envelope.rcptTo.map(({ address }) => address), raw: await text(stream) });
      done();
    },
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    inbox,
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
