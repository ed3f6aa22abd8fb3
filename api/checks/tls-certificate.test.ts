import { expect, it, onTestFinished } from 'vitest';
import { subjectOf } from '../../tests/lab/context';
import { outcomeOf, raising, useSiteCheck } from '../../tests/lab/service-checking';
import { listenTcp } from '../../tests/lab/tcp';
import { readSettings } from '../platform/settings/settings';
import { tlsCertificate } from './tls-certificate';

const CASES = [
  ['healthy', raising()],
  ['short-lived', raising()],
  ['expired', raising('tls-expired')],
  ['expiring', raising('tls-expiring')],
  ['wrong-name', raising('tls-wrong-name')],
  ['self-signed', raising('tls-untrusted')],
  ['unknown-issuer', raising('tls-untrusted')],
  ['expired-self-signed', raising('tls-expired', 'tls-untrusted')],
  ['placeholder', { raised: ['tls-wrong-name'], undecided: ['tls-untrusted'] }],
  ['weak-key', raising('tls-weak-key')],
] as const;

const { lab, run, faults, visit } = useSiteCheck(
  tlsCertificate,
  CASES.map(([site]) => site),
);
const judge = async (...given: Parameters<typeof visit>) =>
  outcomeOf(tlsCertificate, await visit(...given));

it.each(CASES)('judges the %s site', async (site, expected) => {
  expect(await judge(faults.originOf(site))).toEqual(expected);
});

it('shows the certificate', async () => {
  const { verdicts } = await visit(faults.originOf('wrong-name'));
  expect(verdicts.find(({ isPresent }) => isPresent).evidence).toMatch(
    /does not cover wrong-name-site.test.*DNS:another.test.*Parapet Lab Authority.*SHA-256/s,
  );
});

it('trusts a private authority only when it is set', async () => {
  const unset = { variables: { EXTRA_ROOTS_PATH: '' } };
  expect(await judge(faults.originOf('healthy'), unset)).toEqual(raising('tls-untrusted'));
  expect(await judge(faults.originOf('expired'), unset)).toEqual(
    raising('tls-expired', 'tls-untrusted'),
  );
  for (const path of [lab.authority.key, `${lab.folder}/missing.pem`])
    expect(() => readSettings({ EXTRA_ROOTS_PATH: path })).toThrow(
      /EXTRA_ROOTS_PATH must be a readable/,
    );
});

it('judges trust by address only off the default ports', async () => {
  const address = faults.addressOf('self-signed');
  const port = lab.ports.https;
  expect(await judge(`https://${address}:${port}`)).toEqual(raising());
  const result = await run(
    { type: 'port', value: `${address}:${port}`, port, service: 'imaps' },
    { variables: { SCAN_HTTPS_PORT: '443' } },
  );
  expect(outcomeOf(tlsCertificate, result)).toEqual(raising('tls-untrusted'));
});

it('leaves out plain HTTP, and ports that have a web application', () => {
  const subjects = [
    { type: 'web_application', value: 'https://a.test' },
    { type: 'web_application', value: 'http://a.test' },
    { type: 'port', value: '192.0.2.1:993', service: 'imaps' },
    { type: 'port', value: '192.0.2.1:8443', service: 'https' },
  ] as const;
  const accepted = subjects.map((subject) => tlsCertificate.accepts(subjectOf(subject), undefined));
  expect(accepted).toEqual([true, false, true, false]);
});

it('rules everything out on a closed port, and nothing on a broken one', async () => {
  const origin = `https://${lab.addresses.spare}:${lab.ports.spare}`;
  expect(await judge(origin)).toEqual(raising());
  onTestFinished(
    await listenTcp(lab.addresses.spare, lab.ports.spare, (socket) => socket.write('nonsense\n')),
  );
  await expect(visit(origin)).rejects.toMatchObject({ kind: 'malformed' });
});

it('warns no earlier than staff have set', async () => {
  expect(await judge(faults.originOf('expiring'), { tuning: { warning_days: 1 } })).toEqual(
    raising(),
  );
});
