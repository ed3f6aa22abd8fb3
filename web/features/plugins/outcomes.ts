/** The ways that a run ends, from the foot of a bar upwards. */
export const OUTCOMES = [
  { key: 'complete', label: 'Complete', palette: 'low' },
  { key: 'partial', label: 'In part', palette: 'medium' },
  { key: 'failed', label: 'Failed', palette: 'critical' },
  { key: 'skipped', label: 'Skipped', palette: 'unset' },
] as const;
