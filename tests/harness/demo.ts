import { afterAll, beforeAll, describe, inject } from 'vitest';
import type { Services } from '../../api/platform/services';
import { Client } from './client';
import { createDatabase, ENGINES, POSTGRES_URL, type Engine } from './databases';
import { startTestServer } from './server';

const LOGINS = {
  staff: 'admin@provider.example',
  acmeAdmin: 'admin@acme.example',
  acmeUser: 'user@acme.example',
  acmeVip: 'vip@acme.example',
  globexAdmin: 'admin@globex.example',
  partnerAdmin: 'admin@partner.example',
  freeAdmin: 'admin@free.example',
};

/** Filled in before the suite's first test. */
export type Demo = Record<keyof typeof LOGINS, Client> & {
  engine: Engine;
  url: string;
  services: Services;
  /** Uuids by company name. */
  companies: Record<'Acme' | 'Globex' | 'Northwind' | 'Initech', string>;
};

/** Runs a suite on each database, against its own server with its own copy of the demo. */
export function describeDemo(
  name: string,
  suite: (demo: Demo) => void,
  engines: readonly Engine[] = ENGINES,
  variables: () => object | Promise<object> = () => ({}),
) {
  for (const engine of engines) {
    describe.skipIf(engine === 'postgres' && !POSTGRES_URL)(`${name} (${engine})`, () => {
      const demo = { engine } as Demo;
      let stop: (() => Promise<void>) | undefined;

      beforeAll(async () => {
        const database = await createDatabase(engine, inject('demoDatabases')[engine]);
        const server = await startTestServer({ ...database.variables, ...(await variables()) });
        stop = () => server.stop().finally(database.drop);
        Object.assign(demo, { url: server.url, services: server.services });
        for (const [role, email] of Object.entries(LOGINS))
          demo[role] = await Client.signedIn(server.url, email);
        const companies = await demo.staff.read('/v1/companies');
        demo.companies = Object.fromEntries(
          companies.map((company) => [company.name, company.uuid]),
        );
      });
      afterAll(() => stop?.());
      suite(demo);
    });
  }
}
