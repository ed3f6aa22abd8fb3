import type { components, paths } from './generated/api';
import type { QueryOf } from './upstream';

// What resolvers hand down for each GraphQL type: mostly the API's own rows.
type Rest = components['schemas'];

export type ActivityModel = Rest['Activity'];
export type AssetModel = Rest['Asset'];
export type CommentModel = Rest['Comment'];
export type CompanyModel = Rest['Company'];
export type ImportModel = Rest['Import'];
export type OrganisationModel = Rest['Organisation'];
export type RiskModel = Rest['Risk'];
export type RiskDetailsModel = Rest['RiskDetails'];
export type RiskGroupModel = Rest['RiskGroup'] & { id: string };
export type RiskTypeModel = Rest['RiskType'];
export type TagModel = Rest['Tag'];
export type ThreatScoreTermModel = Rest['ThreatScore']['terms'][number];
export type UserModel = Rest['User'];
export type ViewerModel = Rest['CurrentUser'];

export type RiskFilterQuery = NonNullable<QueryOf<paths['/v1/risks/counts']['get']>>;

export interface RiskBoardModel {
  filter: RiskFilterQuery;
  counts: Partial<Record<RiskModel['status'], number>>;
}

export interface RiskColumnModel extends RiskBoardModel {
  status: RiskModel['status'];
}

export interface ThreatScoreModel extends NonNullable<CompanyModel['graded_threat_score']> {
  companyUuid: string;
  value: number;
}

export interface WorkspaceModel {
  company: CompanyModel | null;
  organisation: OrganisationModel | null;
}
