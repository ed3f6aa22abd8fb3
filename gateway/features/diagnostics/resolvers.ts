import { upper } from '../../conversions';
import { BadInput } from '../../errors';
import type { Resolvers } from '../../generated/resolvers';
import { globalId } from '../../ids';
import { payload } from '../../payload';

export const diagnosticResolvers: Resolvers = {
  Query: { diagnostics: (_, _args, { loaders }) => loaders.whole('/v1/diagnostics') },
  Mutation: {
    diagnosticRun: (_, { input }, context) =>
      payload(context, {}, async () => {
        const known = await context.loaders.whole('/v1/diagnostics');
        const key = known.find((diagnostic) => diagnostic.key === input.key)?.key;
        if (!key) throw new BadInput('key', 'There is no such test.');
        return { diagnostic: (await context.api.post('/v1/diagnostics/{key}', { key })).data };
      }),
  },
  Diagnostic: {
    id: ({ key }) => globalId('Diagnostic', key),
    isSource: (diagnostic) => diagnostic.is_source,
    isOn: (diagnostic) => diagnostic.is_on,
  },
  Diagnosis: {
    status: (result) => upper(result.status),
    durationMs: (result) => result.duration_ms,
    triedAt: (result) => result.tried_at,
  },
};
