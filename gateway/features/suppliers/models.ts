import type { components } from '../../generated/api';

export type SupplierModel = components['schemas']['Supplier'];
export type SupplierDisputeModel = components['schemas']['SupplierDispute'];
export type SupplierProductModel = components['schemas']['SupplierProduct'];
