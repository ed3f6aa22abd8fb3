import { attack } from '../attack';
import { SENDS_NOTHING, type FeedAdapter } from './adapter';

const DOMAINS = ['enterprise-attack', 'mobile-attack', 'ics-attack'];

export const attackAdapter: FeedAdapter = {
  name: 'MITRE ATT&CK',
  purpose: 'Describes threat groups, their malware and their techniques.',
  sends: SENDS_NOTHING,
  terms: "Open to commercial use, with MITRE's copyright notice. No key.",
  is_free: true,
  attribution: {
    text: 'ATT&CK® © The MITRE Corporation. This work is reproduced and distributed with the permission of The MITRE Corporation.',
    url: 'https://attack.mitre.org/resources/legal-and-branding/terms-of-use/',
  },
  everyMinutes: 7 * 24 * 60,
  perSecond: () => 5,
  async pull(pull) {
    for (const domain of DOMAINS) {
      const download = await pull.fetch(`/${domain}/${domain}.json`);
      if (download) await pull.load(download, attack);
    }
  },
};
