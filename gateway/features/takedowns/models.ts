import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type TakedownModel = Rest['Takedown'];
export type TakedownEvidenceModel = Rest['TakedownEvidence'];
export type TakedownNoticeModel = Rest['TakedownNotice'];
export type TakedownTimelineEntryModel = Rest['TakedownTimelineEntry'];
