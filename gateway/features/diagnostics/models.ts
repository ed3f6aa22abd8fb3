import type { components } from '../../generated/api';

export type DiagnosticModel = components['schemas']['Diagnostic'];
export type DiagnosisModel = NonNullable<DiagnosticModel['result']>;
