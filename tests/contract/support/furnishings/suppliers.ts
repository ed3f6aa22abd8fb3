import { randomUUID } from 'node:crypto';
import { plantSupplier } from '../../../../api/features/demo/suppliers';
import { SYSTEM } from '../../../../api/platform/access/actor';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const suppliers: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    const { uuid, assessment_uuid } = await demo.services.transact(SYSTEM, (scope) =>
      plantSupplier({ ...scope, enqueue: async () => {} }, company, label, {}, ['spf', 'hsts']),
    );
    const [disputed, other] = (await admin.read(`/v1/suppliers/${uuid}/risks`)).map(
      ({ findings }) => findings[0].uuid,
    );
    const add = async (path: string, body: object) =>
      (await dataOf(admin.post(`/v1/${path}`, { supplier_uuid: uuid, ...body }))).uuid;
    const entry = {
      accreditation: 'GDPR',
      url: `https://${label}.example`,
      expires_on: '2099-01-01',
    };
    await dataOf(admin.put(`/v1/suppliers/${uuid}/accreditations`, entry));
    return {
      supplier: uuid,
      supplierAssessment: assessment_uuid,
      assessment: assessment_uuid,
      supplierFinding: other,
      supplierProduct: await add('supplier-products', { name: label }),
      supplierDispute: await add('supplier-disputes', { finding_uuid: disputed, reason: label }),
    };
  },
  collections: {
    suppliers: 'supplier',
    'supplier-assessments': 'supplierAssessment',
    'supplier-disputes': 'supplierDispute',
    'supplier-findings': 'supplierFinding',
    'supplier-products': 'supplierProduct',
  },
  batches: {
    'assessment-disputes': 'supplierDispute',
    'assessment-followers': 'supplier',
    'company-suppliers': 'supplier',
    'supplier-disputes': 'supplierDispute',
    'supplier-products': 'supplierProduct',
  },
  references: {
    assessment_uuid: 'supplierAssessment',
    finding_uuid: 'supplierFinding',
    owner_uuid: 'user',
    supplier_uuid: 'supplier',
  },
  plainValues: {
    business_impact: () => 'high',
    domain: () => `${randomUUID()}.example`,
    expires_on: () => '2099-01-01',
    reason: () => 'Swept',
  },
  files: { '/v1/suppliers/csv': 'Domain\nswept-supplier.example\n' },
  idTypes: {
    assessmentId: 'SupplierAssessment',
    disputeId: 'SupplierDispute',
    productId: 'SupplierProduct',
  },
  sharedTables: ['supplier_assessments', 'supplier_findings', 'supplier_snapshots'],
};
