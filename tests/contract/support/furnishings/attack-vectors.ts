import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const attackVectors: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    const [risk] = await admin.read('/v1/risks?riskable_type=Vulnerability');
    const steps = [{ title: label, risk_uuids: [risk.uuid] }, { title: 'Swept' }];
    const fields = { company_uuid: company, name: label, severity_uuid: 'low', fix: label, steps };
    return { attackVector: (await dataOf(demo.staff.post('/v1/attack-vectors', fields))).uuid };
  },
  collections: { 'attack-vectors': 'attackVector' },
  batches: { 'company-attack-vectors': 'attackVector', 'risk-attack-vectors': 'attackVector' },
  references: { steps: 'risk' },
  wrappers: { steps: (uuids) => [{ title: 'One', risk_uuids: uuids }, { title: 'Two' }] },
  alsoRequired: { 'POST /v1/attack-vectors': ['company_uuid'] },
  idTypes: { attack: 'AttackVector' },
  plainValues: { fix: () => 'Swept' },
};
