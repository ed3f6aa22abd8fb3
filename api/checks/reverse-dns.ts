import type { Check } from './engine/check';
import { nameFound } from './engine/discoveries';
import { pointersOf } from './names/pointers';

export const reverseDns: Check = {
  key: 'reverse-dns',
  name: 'Reverse DNS',
  description:
    'Reads the PTR record of each address, and keeps the names that are under your domains.',
  category: 'Assets',
  mode: 'passive',
  watches: ['ip_address'],
  produces: ['domain', 'sub_domain'],
  async run({ value: address }, context) {
    const pointers = await pointersOf(context.outbound, address);
    const found = pointers.flatMap((name) =>
      nameFound(name, {
        relation: 'reverse_dns',
        claim: 'theirs',
        evidence: `${address} has the PTR record ${name}.`,
      }),
    );
    return {
      found: found.filter(({ value }) => context.isOwnName(value)),
      records: { PTR: pointers },
    };
  },
};
