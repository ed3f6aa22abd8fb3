import type { components } from '../../generated/api';

export type SupplierAccreditationModel = components['schemas']['SupplierAccreditation'];
export type SupplierAssessmentModel = components['schemas']['SupplierAssessment'];
export type SupplierFindingModel = components['schemas']['SupplierFinding'];
export type SupplierRiskGroupModel = components['schemas']['SupplierRiskGroup'];
export type SupplierScoreModel = {
  value: number;
  grade: 'A' | 'B' | 'C' | 'D';
  assessmentUuid: string;
};
