import { counted } from '../../../platform/wording';
import { inWords } from '../../audit/wording';
import { listChecks } from '../../checks/queries';
import type { CheckResult } from '../../checks/schemas';
import { getAssetStats } from '../../dashboard/queries';
import type { Cell } from '../snapshot';
import { shortDate, tableOf, type SectionReader } from './parts';

const GAPS: Partial<Record<CheckResult, Cell>> = {
  failed: { text: 'Failed', tone: 'critical' },
  partial: { text: 'Partly checked', tone: 'medium' },
  never_run: { text: 'Never run' },
  not_configured: { text: 'Not configured' },
  turned_off: { text: 'Turned off' },
  needs_upgrade: { text: 'Not licensed' },
};

export const readCoverage: SectionReader = async (scope, { company_uuid }) => {
  const { data } = await listChecks(scope, { company_uuid, sort_by: 'position', limit: 1000 });
  const gaps = data.flatMap((check) => {
    const state = check.result && GAPS[check.result];
    return state ? { ...check, state } : [];
  });
  return {
    title: 'What could not be checked',
    summary:
      gaps.length > 0
        ? `${gaps.length} of ${counted(data.length, 'check')} gave no full answer. Where that is so, finding no risk does not mean that there is none.`
        : 'Every check ran in full the last time that it was due.',
    table: tableOf(gaps, [
      ['Check', (check) => ({ text: check.name, detail: check.note ?? '' })],
      ['State', (check) => check.state, 90],
      ['Last run', (check) => shortDate(check.last_checked_at), 76],
    ]),
  };
};

export const readAssets: SectionReader = async (scope, { company_uuid }) => {
  const stats = (await getAssetStats(scope, company_uuid)).filter(({ count }) => count > 0);
  const total = stats.reduce((sum, { count }) => sum + count, 0);
  return {
    title: 'Assets',
    summary: `The inventory has ${counted(total, 'asset')}.`,
    bars: stats.map(({ type, count }) => ({
      label: inWords(type.toLowerCase()),
      value: count,
    })),
  };
};
