import type { Check } from '../engine/check';

/** The checks of what answers on a port. */
export const SERVICE_CHECKS: Check[] = [];
