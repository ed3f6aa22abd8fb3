import { connection } from '../../connection';
import { lower, lowerEach, upper, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type {
  AttackVectorFilter,
  AttackVectorUpdateInput,
  Resolvers,
} from '../../generated/resolvers';
import { idOf, uuidOf, uuidsOf } from '../../ids';
import type { BatchQuery } from '../../loaders';
import { payload } from '../../payload';
import { orNull, type BodyOf } from '../../upstream';
import { companyOf } from '../companies/references';
import { publishedRisk } from '../risks/references';

type Body = BodyOf<paths['/v1/attack-vectors/{uuid}']['put']>;

function vectorQuery(
  given: AttackVectorFilter | null | undefined,
): BatchQuery<'/v1/batches/company-attack-vectors'> {
  const { search, statuses, severities } = withoutNulls(given ?? {});
  return {
    search,
    status: lowerEach(statuses),
    severity: lowerEach(severities),
  };
}

function bodyOf({
  name,
  description,
  severity,
  fix,
  steps,
}: Omit<AttackVectorUpdateInput, 'id'>): Body {
  return {
    name,
    description: description ?? undefined,
    severity_uuid: lower(severity),
    fix,
    steps: steps.map((step) => {
      const { riskIds, isFix, ...rest } = withoutNulls(step);
      return { ...rest, is_fix: isFix, risk_uuids: uuidsOf('Risk', riskIds ?? [], 'steps') };
    }),
  };
}

export const attackVectorResolvers: Resolvers = {
  Query: {
    attackVector: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/attack-vectors', uuid),
  },
  Company: {
    attackVectors: ({ uuid }, args, { loaders }) =>
      connection(args, vectorQuery(args.filter), (query) =>
        loaders.forParent('/v1/batches/company-attack-vectors', uuid, query),
      ),
  },
  Risk: {
    attackVectors: ({ uuid }, args, { loaders }) =>
      connection(args, vectorQuery(args.filter), (query) =>
        orNull(loaders.forParent('/v1/batches/risk-attack-vectors', uuid, query), 403),
      ),
  },
  Activity: {
    attackVector: ({ type, subject_uuid: uuid }, _args, { loaders }) =>
      loaders.byUuid('/v1/attack-vectors', type === 'attack_vector' ? uuid : null),
  },
  Mutation: {
    attackVectorCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          company_uuid: uuidOf('Company', input.companyId, 'companyId'),
          ...bodyOf(input),
        };
        return { attackVector: (await context.api.post('/v1/attack-vectors', { body })).data };
      }),
    attackVectorUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const change = { uuid: uuidOf('AttackVector', input.id), body: bodyOf(input) };
        return { attackVector: (await context.api.put('/v1/attack-vectors/{uuid}', change)).data };
      }),
    attackVectorDelete: (_, { input: { id } }, context) =>
      payload(context, {}, async () => {
        await context.api.delete('/v1/attack-vectors/{uuid}', { uuid: uuidOf('AttackVector', id) });
        return { deletedId: id };
      }),
  },
  AttackVector: {
    id: idOf('AttackVector'),
    subject: (vector) => vector.subject || null,
    severity: (vector) => upper(vector.severity.name),
    status: (vector) => upper(vector.status),
    company: companyOf,
    openedAt: (vector) => vector.opened_at,
    closedAt: (vector) => vector.closed_at,
  },
  AttackStep: {
    techniques: (step) =>
      step.techniques.map(({ id, name }) => ({
        attackId: id,
        name,
        url: `https://attack.mitre.org/techniques/${id.replace('.', '/')}/`,
      })),
    async risks(step, { first }, { loaders }) {
      const uuids = step.risk_uuids.slice(0, Math.max(0, first ?? Infinity));
      const risks = await Promise.all(uuids.map((uuid) => publishedRisk(loaders, uuid)));
      return risks.filter((risk) => risk !== null);
    },
    riskCount: (step) => step.risk_count,
    asset: (step, _args, { loaders }) => orNull(loaders.byUuid('/v1/assets', step.asset_uuid), 403),
    isFix: (step) => step.is_fix,
    isBroken: (step) => step.is_broken,
  },
};
