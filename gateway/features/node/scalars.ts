import { GraphQLError, GraphQLScalarType } from 'graphql';
import { z } from 'zod';
import { UUID_PATTERN } from '../../ids';

function textScalar(name: string, format: z.ZodType<string>, example: string): GraphQLScalarType {
  return new GraphQLScalarType({
    name,
    parseValue(value) {
      const text = format.safeParse(value).data;
      if (text === undefined) throw new GraphQLError(`A ${name} looks like "${example}".`);
      return text;
    },
  });
}

export const scalars = {
  UUID: textScalar(
    'UUID',
    z.string().regex(UUID_PATTERN).toLowerCase(),
    '3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b',
  ),
  DateTime: textScalar('DateTime', z.iso.datetime({ offset: true }), '2026-03-01T09:30:00Z'),
  Date: textScalar('Date', z.iso.date(), '2026-03-01'),
  Decimal: textScalar('Decimal', z.string().regex(/^\d+(\.\d+)?$/), '1250.50'),
};
