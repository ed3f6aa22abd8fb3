import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type ReportModel = Rest['Report'];
export type ReportScheduleModel = Rest['ReportSchedule'];
export type ReportWeekModel = Rest['ReportWeek'];
export type ReportSectionModel = Rest['ReportSection'];
