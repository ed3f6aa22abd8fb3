import type { RiskDrawer_risk$data } from '../../__generated__/RiskDrawer_risk.graphql';
import type { IntelligenceCreateInput } from '../../__generated__/useSaveRiskCreateIntelligenceMutation.graphql';
import type { VulnerabilityCreateInput } from '../../__generated__/useSaveRiskCreateVulnerabilityMutation.graphql';
import type { Severity, Status } from '../../ui/badges';
import type { Callbacks, MutationResponse } from '../../ui/outcome';
import { leakValuesOf, type LeakValues } from '../leaks/leak-form';

export type RiskKind = RiskDrawer_risk$data['kind'];

/** All kinds share one form, so that nothing typed is lost in switching between them. */
export interface RiskValues extends LeakValues {
  name: string;
  status: Status;
  severity: Severity;
  typeId: string;
  assetType: 'DOMAIN' | 'IP_ADDRESS';
  assetValue: string;
  description: string;
  solution: string;
  /** One a line. */
  externalLinks: string;
  tagIds: string[];
  uniqueName: string;
  category: string;
  isExploitAvailable: boolean;
  source: string;
  data: string;
  researcherComment: string;
}

/** A risk as it was when editing began. */
export interface Original {
  id: string;
  values: RiskValues;
}

export type SaveRisk = (
  kind: RiskKind,
  values: RiskValues,
  callbacks: Callbacks<MutationResponse>,
) => void;

/** The kinds that can be typed in and edited, in the order of the drawer's tabs. */
export const ENTRY_KINDS: RiskKind[] = [
  'INTELLIGENCE',
  'LEAKED_CREDENTIAL',
  'DARK_WEB_SEARCH_RESULT',
  'VULNERABILITY',
];

export function isLeak(kind: RiskKind): boolean {
  return kind === 'LEAKED_CREDENTIAL' || kind === 'DARK_WEB_SEARCH_RESULT';
}

export function isScanned(risk: RiskDrawer_risk$data | null | undefined): boolean {
  return risk ? !risk.sources.includes('manual') : false;
}

export function valuesOf(risk: RiskDrawer_risk$data | null | undefined): RiskValues {
  const details = risk?.details;
  return {
    ...leakValuesOf(risk),
    name: risk?.name ?? '',
    status: risk?.status ?? 'OPEN',
    severity: risk?.severity ?? 'MEDIUM',
    typeId: risk?.type?.id ?? '',
    assetType: (risk?.asset?.host ?? risk?.asset)?.type === 'IP_ADDRESS' ? 'IP_ADDRESS' : 'DOMAIN',
    assetValue: risk?.assetName ?? '',
    description: details?.description ?? '',
    solution: details?.solution ?? '',
    externalLinks: details?.externalLinks.join('\n') ?? '',
    tagIds: risk?.tags?.map(({ id }) => id) ?? [],
    uniqueName: details?.uniqueName ?? '',
    category: details?.category ?? '',
    isExploitAvailable: details?.isExploitAvailable ?? false,
    source: risk?.darkWebResult?.source ?? details?.source ?? '',
    data: details?.data ?? '',
    researcherComment: details?.researcherComment ?? '',
  };
}

function sharedInput(values: RiskValues): Omit<IntelligenceCreateInput, 'typeId'> {
  const { status, severity, description, solution, tagIds } = values;
  const assetValue = values.assetValue.trim();
  const externalLinks = values.externalLinks
    .split('\n')
    .map((link) => link.trim())
    .filter(Boolean);
  return {
    status,
    severity,
    description,
    solution,
    tagIds,
    externalLinks,
    ...(assetValue ? { assetValue } : { assetId: null }),
  };
}

export function intelligenceInput(values: RiskValues): IntelligenceCreateInput {
  const { typeId, source, data, researcherComment } = values;
  return {
    ...sharedInput(values),
    name: values.name.trim() || null,
    typeId,
    source,
    data,
    researcherComment,
  };
}

export function vulnerabilityInput(values: RiskValues): VulnerabilityCreateInput {
  const { name, uniqueName, category, isExploitAvailable } = values;
  return {
    ...sharedInput(values),
    name,
    uniqueName,
    category,
    isExploitAvailable,
    typeId: values.typeId || null,
  };
}

/** Only what was edited, so that saving does not undo what a colleague changed meanwhile. */
export function changesBetween<Input extends object>(before: Input, after: Input): Partial<Input> {
  const changes: Partial<Input> = {};
  for (const field in after) {
    if (JSON.stringify(after[field]) !== JSON.stringify(before[field]))
      changes[field] = after[field];
  }
  return changes;
}
