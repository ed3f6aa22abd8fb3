import { hostAndPort } from '../features/assets/hosts';
import { hasFailed } from '../platform/outbound/failure';
import type { Check, CheckContext, Discovery, Subject } from './engine/check';

function originsOf(
  { host, port, service }: Subject,
  { webPorts }: CheckContext['settings'],
): string[] {
  const places = port ? { [service === 'https' ? 'https' : 'http']: port } : webPorts;
  return Object.entries(places).map(
    ([scheme, number]) => new URL(`${scheme}://${hostAndPort(host, number)}`).origin,
  );
}

export const webApplications: Check = {
  key: 'web-applications',
  name: 'Web applications',
  description: 'Visits each name over HTTP and HTTPS, and each open port that speaks either.',
  category: 'Assets',
  mode: 'passive',
  watches: ['domain', 'sub_domain', 'web_port'],
  produces: ['web_application'],
  async run(subject, { outbound, settings, known }) {
    try {
      // From here on, a failure is the web server's and not that of DNS.
      await outbound.destinations(subject.host);
    } catch (error) {
      if (hasFailed(error, 'unresolved')) return { found: [] };
      throw error;
    }

    const origins = originsOf(subject, settings);
    const unanswered = new Map<string, string>();
    const visit = async (origin: string): Promise<Discovery[]> => {
      try {
        await outbound.request(origin, { verify: false, maxBytes: 0 });
        const evidence = `A web server answers at ${origin}.`;
        return [
          { type: 'web_application', value: origin, relation: 'serves', claim: 'theirs', evidence },
        ];
      } catch (error) {
        if (!hasFailed(error)) throw error;
        // Something that is not a web server is no site. A site that stumbles is not gone.
        const isNoSite = error.kind === 'malformed' && !known.some(({ value }) => value === origin);
        if (error.kind !== 'refused' && !isNoSite) unanswered.set(origin, error.message);
        return [];
      }
    };
    const found = (await Promise.all(origins.map(visit))).flat();
    // A firewall that hides one of two ports is ordinary, unless something used to answer there.
    const isInDoubt =
      unanswered.size === origins.length || known.some(({ value }) => unanswered.has(value));
    return {
      found,
      gap: isInDoubt ? [...new Set(unanswered.values())].sort().join(' ') : undefined,
    };
  },
};
