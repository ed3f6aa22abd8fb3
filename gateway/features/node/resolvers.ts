import type { Resolvers } from '../../generated/resolvers';
import { readGlobalId } from '../../ids';
import { orNull } from '../../upstream';
import { BRAND_NODES } from '../brand/nodes';
import { CHECK_NODES } from '../checks/nodes';
import { SCANNER_NODES } from '../scanners/nodes';
import { TAKEDOWN_NODES } from '../takedowns/nodes';
import { scalars } from './scalars';

/** The list from which each type that implements Node is loaded. */
const NODE_LISTS = {
  Activity: '/v1/activity-feed',
  Asset: '/v1/assets',
  Comment: '/v1/comments',
  Company: '/v1/companies',
  Import: '/v1/imports',
  Organisation: '/v1/organisations',
  OutOfScopeRule: '/v1/out-of-scope-assets',
  Risk: '/v1/risks',
  RiskType: '/v1/risk-types',
  Scan: '/v1/scans',
  ScopeDomain: '/v1/profiles/domains',
  ScopeRange: '/v1/ip-ranges',
  Tag: '/v1/tags',
  User: '/v1/users',
  ...BRAND_NODES,
  ...CHECK_NODES,
  ...SCANNER_NODES,
  ...TAKEDOWN_NODES,
} as const;

function isNodeType(type: string): type is keyof typeof NODE_LISTS {
  return Object.hasOwn(NODE_LISTS, type);
}

export const nodeResolvers: Resolvers = {
  ...scalars,
  Query: {
    async node(_, { id }, context) {
      const { type = '', uuid } = readGlobalId(id) ?? {};
      if (!isNodeType(type)) return context.viewer().then(() => null);
      const row = await orNull(context.loaders.byUuid(NODE_LISTS[type], uuid), 403);
      // The default type resolver reads __typename.
      return row && { ...row, __typename: type };
    },
  },
};
