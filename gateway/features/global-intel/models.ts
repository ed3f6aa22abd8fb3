import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type CveModel = Rest['Cve'];
export type AffectedProductModel = Rest['AffectedProduct'];
export type BreachModel = Rest['Breach'];
export type RelevantBreachModel = Rest['RelevantBreach'];
export type LeakPostModel = Rest['LeakPost'];
export type ThreatGroupModel = Rest['ThreatGroup'];
export type MalwareModel = Rest['Malware'];
export type TechniqueModel = Rest['Technique'];
export type IndicatorModel = Rest['Indicator'];
export type TallyModel = Rest['Tally'];
export type CveSummaryModel = Rest['CveSummary'];
export type BreachSummaryModel = Rest['BreachSummary'];
export type LeakPostSummaryModel = Rest['LeakPostSummary'];
export type IndicatorSummaryModel = Rest['IndicatorSummary'];
export type ThreatGroupSummaryModel = Rest['ThreatGroupSummary'];
export type ExploitationModel = NonNullable<Rest['Cve']['exploitation']>;
