import type { Check } from '../engine/check';

/** The checks of a name's mail and DNS. */
export const NAME_CHECKS: Check[] = [];
