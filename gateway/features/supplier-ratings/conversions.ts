import { lower, lowerEach, unlessEmpty, upper, withoutNulls } from '../../conversions';
import type { Accreditation, SupplierRiskFilter, SupplierStatus } from '../../generated/resolvers';
import type { BatchQuery } from '../../loaders';
import { REST_CHECK_TYPES } from '../risks/filter';
import type {
  SupplierAccreditationModel,
  SupplierAssessmentModel,
  SupplierScoreModel,
} from './models';

type RestAccreditation = SupplierAccreditationModel['accreditation'];

export const REST_ACCREDITATIONS: Record<Accreditation, RestAccreditation> = {
  ISO_9001: 'ISO:9001',
  ISO_27001: 'ISO:27001',
  SOC_2: 'SOC 2',
  PCI_DSS: 'PCI DSS',
  GDPR: 'GDPR',
  CYBER_ESSENTIALS: 'CE/CE+',
};

export const ACCREDITATIONS: Record<RestAccreditation, Accreditation> = {
  'ISO:9001': 'ISO_9001',
  'ISO:27001': 'ISO_27001',
  'SOC 2': 'SOC_2',
  'PCI DSS': 'PCI_DSS',
  GDPR: 'GDPR',
  'CE/CE+': 'CYBER_ESSENTIALS',
};

export function findingQuery(
  given: SupplierRiskFilter | null | undefined,
): BatchQuery<'/v1/batches/assessment-risks'> {
  const { search, severities, checkTypes, product, review } = withoutNulls(given ?? {});
  return {
    search,
    severity: lowerEach(severities),
    check_type: unlessEmpty(checkTypes)?.map((type) => REST_CHECK_TYPES[type]),
    product: product || undefined,
    review_status: lower(review),
  };
}

type Rated = Pick<
  SupplierAssessmentModel,
  | 'uuid'
  | 'media'
  | 'status'
  | 'is_assessing'
  | 'score'
  | 'threat_score_grade'
  | 'severity_breakdown'
  | 'latest_breach_at'
  | 'latest_breach_link'
  | 'latest_risk_at'
  | 'assessed_at'
> & { assessment_uuid?: string };

/** The fields that a supplier shares with its assessment. */
export const ratingResolvers = {
  logo: (row: Rated): string | null => row.media?.url ?? null,
  status: (row: Rated): SupplierStatus => upper(row.status),
  isAssessing: (row: Rated): boolean => row.is_assessing,
  threatScore: ({
    score: value,
    threat_score_grade: grade,
    ...row
  }: Rated): SupplierScoreModel | null =>
    value === null || grade === null
      ? null
      : { value, grade, assessmentUuid: row.assessment_uuid ?? row.uuid },
  severityCounts: (row: Rated): Rated['severity_breakdown'] => row.severity_breakdown,
  latestBreachAt: (row: Rated): string | null => row.latest_breach_at,
  latestBreachLink: (row: Rated): string | null => row.latest_breach_link,
  latestRiskAt: (row: Rated): string | null => row.latest_risk_at,
  assessedAt: (row: Rated): string | null => row.assessed_at,
};
