import { expect, it } from 'vitest';
import { useCheck, valuesIn } from '../../tests/lab/checking';
import { serveForTest } from '../../tests/lab/web-server';
import { webApplications } from './web-applications';

const { lab, run } = useCheck(webApplications);

it('finds an application for each scheme that a name answers', async () => {
  const { domain, ports } = lab;
  expect(valuesIn(await run(domain))).toEqual([
    `http://${domain}:${ports.http}`,
    `https://${domain}:${ports.https}`,
  ]);
});

it('finds the application on a web port', async () => {
  const port = lab.ports.otherHttps;
  const value = `${lab.addresses.backOffice}:${port}`;
  expect(valuesIn(await run({ type: 'port', value, port, service: 'https' }))).toEqual([
    `https://${value}`,
  ]);
});

it('finds none where the ports are closed, speak something else, or there is no address', async () => {
  const variables = {
    SCAN_HTTP_PORT: String(lab.ports.smtp),
    SCAN_HTTPS_PORT: String(lab.ports.smtp),
  };
  expect(await run(lab.names.mail)).toEqual({ found: [] });
  expect(await run(lab.names.mail, { variables })).toEqual({ found: [] });
  expect(await run(lab.names.retired)).toEqual({ found: [] });
});

it('removes nothing when a known application drops the connection', async () => {
  const name = `flaky.${lab.domain}`;
  await lab.dns.add(name, 'A', lab.addresses.spare);
  await serveForTest((request) => request.socket.destroy(), lab.addresses.spare, lab.ports.http);
  const known = [
    { type: 'web_application' as const, value: `http://${name}:${lab.ports.http}`, port: null },
  ];
  expect(await run(name, { known })).toEqual({ found: [], gap: expect.stringContaining('failed') });
});

it('fails when DNS does', async () => {
  lab.dns.fail('servfail');
  await expect(run(lab.domain)).rejects.toMatchObject({ kind: 'unavailable' });
});

it('does not take a known site for gone when its reply is malformed', async () => {
  const { spare } = lab.addresses;
  const origin = `http://${spare}:${lab.ports.http}`;
  await lab.openPort(spare, lab.ports.http, 'nonsense\r\n\r\n');
  const port = {
    type: 'port',
    value: `${spare}:${lab.ports.http}`,
    port: lab.ports.http,
    service: 'http',
  };
  expect((await run(port)).gap).toBeUndefined();
  const known = [{ type: 'web_application', value: origin, port: null }];
  expect((await run(port, { known })).gap).toContain('could not be understood');
  await lab.closePort(spare, lab.ports.http);
});
