import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import { ApiError } from '../../platform/errors';
import { item } from '../../platform/http/fields';
import { parseInput } from '../../platform/http/input';
import { publicRoute, type Route } from '../../platform/http/route';
import { isOwnOrigin } from '../../platform/http/xsrf';
import type { Services } from '../../platform/services';
import { brandOf } from '../organisations/branding';
import { captchaChallenge, issueCaptcha, spendCaptcha } from '../registration/captcha';
import { CLOSED_PAGE, formPage, policyFor } from './page';
import { byKey, submission } from './schemas';
import { addLead, answersTo, findOpenForm, type OpenForm } from './submissions';

/** Lets one of the form's own sites read the reply, and refuses any other. */
async function admit(
  { transact, settings }: Services,
  {
    params,
    request,
    reply,
  }: { params: { key: string }; request: FastifyRequest; reply: FastifyReply },
): Promise<OpenForm> {
  const form = await transact(SYSTEM, (scope) => findOpenForm(scope, params.key));
  if (!form) throw new ApiError(404, 'NOT_FOUND', 'This form is closed.');
  const { origin = '' } = request.headers;
  if (form.allowed_origins.includes(origin))
    void reply.header('access-control-allow-origin', origin);
  else if (!isOwnOrigin(request, settings))
    throw new ApiError(403, 'ORIGIN_MISMATCH', 'This form may not be used on that site.');
  return form;
}

const submit = {
  method: 'POST',
  path: '/v1/forms/:key/submissions',
  summary:
    'Submit a lead form, with a solved captcha. Another site posts it as a form, which needs no preflight',
  throttle: 10,
  isCookieless: true,
  status: 201,
  params: byKey,
  response: item(z.object({ message: z.string() })),
} as const;

export const publicFormRoutes: Route[] = [
  publicRoute({
    method: 'GET',
    path: '/v1/forms/:key',
    summary: 'Get a lead form as a page, to link to or to put in a frame',
    throttle: 120,
    params: byKey,
    // A campaign's link carries tags of its own.
    query: z.object({}),
    response: z.string(),
    contentType: 'text/html',
    async handle({ transact }, { params, reply }) {
      const page = await transact(SYSTEM, async (scope) => {
        const form = await findOpenForm(scope, params.key);
        return (
          form && {
            origins: form.allowed_origins,
            html: formPage(form, await brandOf(scope, form.company_uuid)),
          }
        );
      });
      return reply
        .status(page ? 200 : 404)
        .type('text/html; charset=utf-8')
        .removeHeader('x-frame-options')
        .header('content-security-policy', policyFor(page?.origins ?? ['*']))
        .send(page?.html ?? CLOSED_PAGE);
    },
  }),
  publicRoute({
    method: 'GET',
    path: '/v1/forms/:key/captcha',
    summary: "Get an ALTCHA challenge for a lead form, from one of the form's own sites",
    throttle: 30,
    params: byKey,
    response: item(captchaChallenge),
    async handle(services, input) {
      await admit(services, input);
      return { data: await issueCaptcha(services) };
    },
  }),
  {
    ...publicRoute({
      ...submit,
      // The body is read only once the site is admitted, so that the site can read a refusal too.
      async handle(services, input) {
        const form = await admit(services, input);
        const given = parseInput(submission, input.request.body ?? {});
        const answers = answersTo(form, given);
        await spendCaptcha(services, given.captcha_token);
        await services.transact(SYSTEM, (scope) => addLead(scope, form, answers));
        return { data: { message: form.branding.thank_you } };
      },
    }),
    body: submission,
  },
];
