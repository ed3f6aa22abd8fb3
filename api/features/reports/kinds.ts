import { can, type Actor } from '../../platform/access/actor';
import type { Permission } from '../../platform/access/permissions';

export const REPORT_TYPES = ['executive', 'technical', 'supplier', 'vip'] as const;
export type ReportType = (typeof REPORT_TYPES)[number];

export const SECTION_KEYS = [
  'score',
  'changes',
  'top_risks',
  'due_dates',
  'takedowns',
  'suppliers',
  'supplier_list',
  'assets',
  'findings',
  'register',
  'vips',
  'coverage',
] as const;
export type SectionKey = (typeof SECTION_KEYS)[number];

export const KINDS: Record<ReportType, { title: string; sections: SectionKey[] }> = {
  executive: {
    title: 'Executive report',
    sections: ['score', 'changes', 'top_risks', 'due_dates', 'takedowns', 'suppliers', 'coverage'],
  },
  technical: {
    title: 'Technical report',
    sections: ['score', 'assets', 'findings', 'register', 'coverage'],
  },
  supplier: { title: 'Supplier report', sections: ['suppliers', 'supplier_list'] },
  vip: { title: 'VIP report', sections: ['vips'] },
};

const READ_WITH: Record<SectionKey, Permission> = {
  score: 'risks:viewAny',
  changes: 'risks:viewAny',
  top_risks: 'risks:viewAny',
  due_dates: 'risks:viewAny',
  takedowns: 'takedowns:viewAny',
  suppliers: 'suppliers:viewAny',
  supplier_list: 'suppliers:viewAny',
  assets: 'assets:viewAny',
  findings: 'risks:viewAny',
  register: 'risks:viewAny',
  vips: 'vipProfiles:viewAny',
  coverage: 'assets:viewAny',
};

/** A report is for those who could read each of its sections on a screen. */
export function readableSections(actor: Actor): SectionKey[] {
  return actor.isConfined ? [] : SECTION_KEYS.filter((key) => can(actor, READ_WITH[key]));
}
