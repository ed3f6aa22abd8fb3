import { getDomain } from 'tldts';
import { lineageOf } from '../features/assets/hosts';
import type { Check } from './engine/check';
import { absent, judged, present } from './engine/verdicts';
import { CAA_MISSING } from './zones/rules';

export const caa: Check = {
  key: 'caa',
  name: 'CAA',
  description:
    'Looks for the CAA records, its own or inherited, that say who may issue certificates for each domain.',
  category: 'Risks',
  mode: 'passive',
  watches: ['domain', 'seed_domain'],
  produces: [],
  rules: [CAA_MISSING],
  async run({ value: name }, { outbound }) {
    const top = getDomain(name) ?? name;
    const owners = lineageOf(name).filter((owner) => owner.length >= top.length);
    for (const owner of owners) {
      const records = await outbound.lookup(owner, 'CAA');
      if (records === null && owner === name)
        return {
          verdicts: absent(CAA_MISSING, { evidence: `${name} does not exist (NXDOMAIN).` }),
        };
      if (!records?.length) continue;
      // An authority reads only the nearest records, even if those name none.
      const restricts = records.some((record) => /^\d+ issue/i.test(record));
      const evidence = [
        restricts ? 'Issuing is restricted.' : 'The nearest CAA records have no "issue" tag.',
        ...records.map((record) => `${owner} CAA ${record}`),
      ].join('\n');
      return { verdicts: judged([CAA_MISSING], restricts ? [] : [CAA_MISSING], { evidence }) };
    }
    const evidence = `There is no CAA record at ${owners.join(' or ')}.`;
    return { verdicts: [present(CAA_MISSING, { evidence })] };
  },
};
