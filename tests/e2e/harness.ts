import { test as base, type BrowserContext } from '@playwright/test';
import { RUNNING_AT, SETUP_LINK, spawnParapet, type Variables } from '../harness/built-server';
import type { Child } from '../harness/child-process';
import { copyOf, type Template } from '../harness/templates';
import { startLab, type Lab } from '../lab/lab';
import { startMailbox } from '../lab/mailbox';

export { expect } from '@playwright/test';

const START_TIMEOUT = 180_000;

async function withServer(
  template: Template,
  work: (server: Child) => Promise<void>,
  variables = {},
) {
  const database = await copyOf(template);
  const server = spawnParapet(['serve'], { ...database.variables, ...variables });
  try {
    await work(server);
  } finally {
    await server.stop();
    await database.drop();
    // The server logs nothing but warnings and errors, which explain a failed test.
    const logged = server.stdout.split('\n').filter((line) => line.startsWith('{'));
    if (logged.length > 0 || server.stderr) console.error(logged.join('\n'), server.stderr);
  }
}

type Mailbox = Awaited<ReturnType<typeof startMailbox>>;

interface Install {
  url: string;
  setupLink: string;
}

async function installOf(server: Child): Promise<Install> {
  return { url: await server.printed(RUNNING_AT), setupLink: await server.printed(SETUP_LINK) };
}

const touring = new WeakSet<BrowserContext>();

/** Keeps the guided tour off a customer's dashboard, unless the test has asked for it. */
export async function skipTour(context: BrowserContext) {
  if (touring.has(context)) return;
  await context.addInitScript(() => {
    // A blank page or a sandboxed frame has no storage.
    if (origin !== 'null') localStorage.setItem('parapet.tour-complete', 'true');
  });
}

export const test = base.extend<
  {
    skipsTour: boolean;
    ownDemo: { url: string };
    freshInstall: Install;
    labInstall: Install & { lab: Lab; inbox: Mailbox['inbox']; takeMail: Mailbox['take'] };
  },
  { demo: { url: string }; demoVariables: Variables }
>({
  skipsTour: [true, { option: true }],

  context: async ({ context, skipsTour }, provide) => {
    if (!skipsTour) touring.add(context);
    await skipTour(context);
    await provide(context);
  },

  /** Settings for the demo's server. A file that gives some has a demo of its own. */
  demoVariables: [{}, { scope: 'worker', option: true }],

  /** The built server with the demo, shared by the tests of one worker. */
  demo: [
    ({ demoVariables }, provide) =>
      withServer(
        'demo',
        async (server) => provide({ url: await server.printed(RUNNING_AT) }),
        demoVariables,
      ),
    { scope: 'worker', timeout: START_TIMEOUT },
  ],

  /** The same for one test, which no other has changed. */
  ownDemo: [
    ({}, provide) =>
      withServer('demo', async (server) => provide({ url: await server.printed(RUNNING_AT) })),
    { timeout: START_TIMEOUT },
  ],

  /** The built server on an empty database, for one test. */
  freshInstall: [
    ({}, provide) => withServer('migrated', async (server) => provide(await installOf(server))),
    { timeout: START_TIMEOUT },
  ],

  /** The same, pointed at a lab of its own, and at a mail server whose `inbox` it gives. */
  labInstall: [
    async ({}, provide) => {
      const lab = await startLab();
      const { inbox, take: takeMail, url: smtpUrl, stop } = await startMailbox();
      lab.onStop(stop);
      await withServer(
        'migrated',
        async (server) => provide({ lab, inbox, takeMail, ...(await installOf(server)) }),
        { ...lab.variables, SMTP_URL: smtpUrl, CHROMIUM_PATH: process.env.CHROMIUM_PATH },
      ).finally(lab.stop);
    },
    { timeout: START_TIMEOUT },
  ],

  baseURL: ({ demo }, provide) => provide(demo.url),
});
