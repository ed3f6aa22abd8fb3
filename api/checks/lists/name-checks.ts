import { caa } from '../caa';
import { danglingAlias } from '../dangling-alias';
import { delegation } from '../delegation';
import { dmarc } from '../dmarc';
import { dnssec } from '../dnssec';
import type { Check } from '../engine/check';
import { mtaSts } from '../mta-sts';
import { spf } from '../spf';
import { zoneTransfer } from '../zone-transfer';

/** The checks of a name's mail and DNS. */
export const NAME_CHECKS: Check[] = [
  spf,
  dmarc,
  mtaSts,
  danglingAlias,
  delegation,
  zoneTransfer,
  dnssec,
  caa,
];
