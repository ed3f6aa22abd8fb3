import { SYSTEM } from '../../../platform/access/actor';
import type { HttpReply } from '../../../platform/outbound/http';
import type { Settings } from '../../../platform/settings/settings';
import { LEAK_SETTINGS, SOURCE_SETTINGS, type SourceKey } from '../../../platform/settings/sources';
import { SOURCES } from '../../sources/catalogue';
import { enabledSources } from '../../sources/use';
import { failed, notConfigured, passed, type Probe, type Verdict } from '../verdict';
import { connectionRemedy } from './connection';
import { TRIAL_REQUESTS } from './source-requests';

const READ_BYTES = 2048;

const SOURCE_OFF = notConfigured(
  'It is turned off, so it is not contacted.',
  'Turn it on under Checks, External Search.',
);

function missingVariable(source: SourceKey, settings: Settings): string | undefined {
  if (source === 'language_model' && !settings.aiModel) return 'AI_MODEL';
  const needsKey = source in LEAK_SETTINGS || 'needsKey' in SOURCES[source];
  return needsKey && !settings.sources[source].key ? SOURCE_SETTINGS[source].key : undefined;
}

function judge(source: SourceKey, { url, status, body }: HttpReply, isPage: boolean): Verdict {
  const { url: address, key } = SOURCE_SETTINGS[source];
  const answer = `${url.host} answered with status ${status}.`;
  if (status === 200 && !isPage && /^\s*</.test(body.toString('utf8', 0, 100))) {
    const remedy = `Check the address in ${address}, and whether a proxy or a portal is in the way.`;
    return failed(`${url.host} sent a web page instead of data.`, remedy);
  }
  if (status === 200) return passed(answer);
  if (key && [401, 402, 403].includes(status))
    return failed(answer, `Set ${key} to a key that is valid and has credit, and restart.`);
  if (status === 429) return failed(answer, 'It has had too many requests. Try again later.');
  if (status >= 500) return failed(answer, 'The fault is at the service. Try again later.');
  return failed(answer, `Correct the address in ${address}, or unset it for the usual one.`);
}

export function sourceProbe(source: SourceKey): Probe {
  return {
    name: SOURCES[source].name,
    method: 'Makes one request that names no company.',
    async run({ transact, settings, outbound }) {
      if (!(await transact(SYSTEM, enabledSources)).has(source)) return SOURCE_OFF;
      const missing = missingVariable(source, settings);
      if (missing)
        return notConfigured(
          `It is on, but ${missing} is not set.`,
          `Set ${missing}, and restart.`,
        );
      const { url, key = '' } = settings.sources[source];
      const { path, isPage = false, ...request } = TRIAL_REQUESTS[source](key);
      const reply = await outbound.request(url + path, {
        ...request,
        chosenBy: 'operator',
        follows: () => true,
        maxBytes: READ_BYTES,
      });
      return judge(source, reply, isPage);
    },
    remedyFor: (error) => connectionRemedy(error, SOURCE_SETTINGS[source].url),
  };
}
