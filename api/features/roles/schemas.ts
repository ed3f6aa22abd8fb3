import { z } from 'zod';
import { ACTION_NAMES, REACHES, RESOURCES } from '../../platform/access/permissions';
import { storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';

const reach = z.enum(REACHES).describe('Whose data it applies to. `none` marks an add-on.');
// Text in the published document, so that a new resource is no change to it.
const grant = z.object({
  resource: z.string().pipe(z.enum([...RESOURCES, '*'])),
  action: z.string().pipe(z.enum([...ACTION_NAMES, '*'])),
});
const permissions = z.array(grant).max(RESOURCES.length * ACTION_NAMES.length);

export const role = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    reach,
    permissions,
    is_built_in: z.boolean(),
    can_grant: z.boolean().describe('Whether the caller holds all of it, and so may give it.'),
    can_edit: z.boolean(),
    users_count: z.number().describe('Among the users whom the caller reaches.'),
  })
  .meta({ id: 'Role' });
export type Role = z.infer<typeof role>;

export const roleListQuery = z.strictObject(listFields('name'));
export type RoleListQuery = z.infer<typeof roleListQuery>;

export const roleUpdate = z.object({ permissions });
export const roleCreate = roleUpdate.extend({
  name: z
    .string()
    .trim()
    .regex(
      /^[a-z][A-Za-z0-9]{1,39}$/,
      'Name it in one word of up to 40 letters and digits, such as riskAuditor.',
    ),
  reach: reach.refine((value) => value !== 'self', 'Only vipUser has this reach.'),
});
export type RoleCreate = z.infer<typeof roleCreate>;
