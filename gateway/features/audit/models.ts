import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type AuditEntryModel = Rest['AuditEntry'];
export type LoginAuditModel = Rest['LoginAudit'];
