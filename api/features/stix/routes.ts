import { Readable } from 'node:stream';
import { z } from 'zod';
import { sendDownload } from '../../platform/http/download';
import { transferRoute, type Route } from '../../platform/http/route';
import { riskListQuery } from '../risks/schemas';
import { bundleOf, readPart, type Part } from './bundle';

const MEDIA_TYPE = 'application/stix+json;version=2.1';

export const stixRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/risks/stix',
    summary: 'Export the risks that match the filters as a STIX 2.1 bundle',
    access: 'risks:viewAny',
    query: riskListQuery.omit({ page: true, limit: true, cursor: true, with_cursors: true }),
    response: z.string(),
    contentType: MEDIA_TYPE,
    async handle(inScope, { query, reply }) {
      const partAfter = (cursor?: string): Promise<Part> =>
        inScope((scope) => readPart(scope, { ...query, cursor }));
      // Read before any header is sent, so that a refusal is still a proper error.
      const bundle = Readable.from(bundleOf(await partAfter(), partAfter));
      return sendDownload(reply, { name: 'risks.stix.json', mimeType: MEDIA_TYPE }, bundle);
    },
  }),
];
