import type { Check } from './engine/check';
import { softwareFound, softwareInBanner } from './recognition/software';

export const portSoftware: Check = {
  key: 'port-software',
  name: 'Software on ports',
  description:
    'Recognises products and their versions in the banners of open ports. It sends nothing.',
  category: 'Assets',
  mode: 'passive',
  watches: ['port'],
  produces: ['software'],
  accepts: ({ facts }) => facts.banner !== undefined,
  run({ value, facts }) {
    // What runs on a web port is listed under its web application.
    const text = facts.banner?.text ?? '';
    const software = text.startsWith('HTTP/') ? undefined : softwareInBanner(text);
    return Promise.resolve({ found: software ? [softwareFound(software, value)] : [] });
  },
};
