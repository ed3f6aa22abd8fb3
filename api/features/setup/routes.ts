import { z } from 'zod';
import { item, storedUuid } from '../../platform/http/fields';
import { publicRoute, type Route } from '../../platform/http/route';
import { startSession } from '../auth/sessions';
import { completeSetup, setupFields } from './service';

const demo = z.object({
  password: z.string(),
  logins: z.array(z.object({ email: z.string(), role: z.string() })),
});

export const setupRoutes: Route[] = [
  publicRoute({
    method: 'POST',
    path: '/v1/setup',
    summary: 'Create the first admin and their company with the one-time token, and sign in',
    status: 201,
    throttle: 30,
    body: setupFields,
    response: item(z.object({ company_uuid: storedUuid, demo: demo.nullable() })),
    async handle(services, { body, reply }) {
      const created = await completeSetup(services, body);
      await startSession(services, reply, created.user_uuid);
      return { data: created };
    },
  }),
];
