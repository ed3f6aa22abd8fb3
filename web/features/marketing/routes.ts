import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

const rules = { resource: 'leadCaptureForms' };

export function marketingScreens(): RouteObject[] {
  return [
    screen('marketing', () => import('./LeadsScreen'), rules),
    screen('marketing/leads/:leadUuid', () => import('./LeadScreen'), rules),
    screen('marketing/forms', () => import('./FormsScreen'), rules),
  ];
}

export function adminMarketingScreens(): RouteObject[] {
  return [
    screen('admin/companies-marketing-overview', () => import('./SellersScreen'), {
      ...rules,
      adminOnly: true,
    }),
  ];
}
