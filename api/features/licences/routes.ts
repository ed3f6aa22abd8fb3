import { z } from 'zod';
import { item, storedUuid, uuid } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { addonQuantity, setAddon, type Addon } from './addons';
import { ADDON_LABELS } from './tables';

const label = z.enum(ADDON_LABELS);
const addon = z
  .object({ company_uuid: storedUuid, label, quantity: z.number() })
  .meta({ id: 'LicenseAddon' });

const QUANTITY = 'The quantity must be a whole number from 0 to 1,000,000.';

export const addonRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/license-addons',
    summary: 'Read how much of each add-on a company has',
    access: 'takedowns:viewAny',
    query: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(z.array(addon)),
    async handle(scope, { query }) {
      const companyUuid = await requireCompany(scope, query.company_uuid);
      const data: Addon[] = [];
      for (const name of ADDON_LABELS) {
        const quantity = await addonQuantity(scope, companyUuid, name);
        data.push({ company_uuid: companyUuid, label: name, quantity });
      }
      return { data };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/license-addons',
    summary: 'Set how much of an add-on a company has in all, used or not. Staff only',
    access: 'companies:update',
    body: z.object({
      company_uuid: uuid,
      label,
      quantity: z.number().int(QUANTITY).min(0, QUANTITY).max(1e6, QUANTITY),
    }),
    response: item(addon),
    async handle(scope, { body }) {
      await setAddon(scope, body);
      return { data: body };
    },
  }),
];
