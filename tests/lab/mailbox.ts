import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { bodyOf } from './request-body';

/** A mail server on loopback. It takes every message but those to `unknown@`. */
export async function startMailbox({ port = 0, takesAnyLogin = false } = {}) {
  const inbox: { to: string[]; raw: string }[] = [];
  const server = new SMTPServer({
    authOptional: true,
    ...(takesAnyLogin && {
      onAuth: ({ username }, _session, done) => done(null, { user: username }),
    }),
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('unknown@') ? new Error('No such mailbox') : null),
    async onData(stream, { envelope }, done) {
      const raw = (await bodyOf(stream))?.toString();
      if (raw === undefined) return;
      inbox.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
    },
  });
  server.on('error', () => undefined);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const taken = new Set<object>();
  return {
    inbox,
    /** Waits for a message that has not been taken yet, and gives it with the first link of its text. */
    async take(address: string, subject: string) {
      for (let waited = 0; waited < 60_000; waited += 50) {
        for (const mail of inbox.filter(({ to }) => to.includes(address))) {
          const parsed = await PostalMime.parse(mail.raw);
          if (taken.has(mail) || !parsed.subject.includes(subject)) continue;
          taken.add(mail);
          const link = /^http\S+/m.exec(parsed.text)?.[0];
          return { ...parsed, link, query: link && Object.fromEntries(new URL(link).searchParams) };
        }
        await setTimeout(50);
      }
      throw new Error(`${address} got no mail about "${subject}".`);
    },
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
