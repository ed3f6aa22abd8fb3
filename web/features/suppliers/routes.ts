import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';
import { STEPS } from '../scope/steps';

const rules = { resource: 'suppliers' };

export function supplierScreens(): RouteObject[] {
  return [
    screen('suppliers', () => import('./SuppliersScreen'), { ...rules, isBeta: true }),
    screen('supplier-risks/:supplierUuid', () => import('./detail/SupplierScreen'), rules),
    screen(STEPS.SUPPLIERS.screen, () => import('./SupplierScopeScreen'), rules),
  ];
}

export function adminSupplierScreens(): RouteObject[] {
  const adminRules = { ...rules, adminOnly: true };
  return [
    screen('admin/suppliers', () => import('./admin/AssessmentsScreen'), adminRules),
    screen('admin/suppliers/:supplierUuid', () => import('./admin/AssessmentScreen'), adminRules),
  ];
}
