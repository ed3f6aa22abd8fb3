import { z } from 'zod';
import type { Tables } from '../../platform/database/tables';
import { pack, unpack } from '../../platform/packed';
import { contextOf as integrationContext } from '../integrations/credentials';
import { contextOf as factorContext } from '../mfa/factors';
import { contextOf as providerContext } from '../single-sign-on/providers';

type Renew = (sealed: string) => string;

/** A column that holds what `Secrets.seal` made. Whatever seals something for keeps must be listed here. */
export interface SealedColumn {
  label: string;
  table: keyof Tables;
  primaryKey: string[];
  column: string;
  /** The column that the context is made from, and how. It is the context itself unless given. */
  owner: string;
  contextOf?: (owner: string) => string;
  rowsAtATime?: number;
  /** The column's value, as JSON, with each secret in it replaced. */
  map(value: unknown, renew: Renew): unknown;
}

const texts = z.array(z.string());
const logins = z.array(z.looseObject({ sealed: z.string().nullable() }));
const packedStep = z.object({ packed: z.string() });
const leakStep = z.object({ sealedLeaks: z.string() });

const one: SealedColumn['map'] = (value, renew) => renew(z.string().parse(value));
const each: SealedColumn['map'] = (value, renew) => texts.parse(value).map(renew);

function inStep(value: unknown, renew: Renew): unknown {
  const packed = packedStep.safeParse(value).data?.packed;
  const sealed = leakStep.safeParse(packed ? unpack<unknown>(packed) : value).data?.sealedLeaks;
  return sealed ? { packed: pack({ sealedLeaks: renew(sealed) }) } : value;
}

const OF_A_RISK = { primaryKey: ['risk_uuid'], owner: 'risk_uuid' };

export const SEALED_COLUMNS: SealedColumn[] = [
  {
    label: 'Second factors',
    table: 'second_factors',
    primaryKey: ['user_uuid'],
    column: 'sealed_secret',
    owner: 'user_uuid',
    contextOf: factorContext,
    map: one,
  },
  {
    label: 'Client secrets for single sign-on',
    table: 'sign_in_providers',
    primaryKey: ['provider'],
    column: 'sealed_secret',
    owner: 'provider',
    contextOf: providerContext,
    map: one,
  },
  {
    label: 'Integrations',
    table: 'integrations',
    primaryKey: ['uuid'],
    column: 'sealed',
    owner: 'uuid',
    contextOf: integrationContext,
    map: one,
  },
  {
    label: 'Leaks that wait to be imported',
    table: 'import_steps',
    primaryKey: ['import_uuid', 'position'],
    column: 'step',
    owner: 'company_uuid',
    rowsAtATime: 5,
    map: inStep,
  },
  {
    ...OF_A_RISK,
    label: 'Leaked passwords',
    table: 'leaked_credentials',
    column: 'passwords',
    map: each,
  },
  {
    ...OF_A_RISK,
    label: 'Leaked hashes',
    table: 'leaked_credentials',
    column: 'hashes',
    map: each,
  },
  {
    ...OF_A_RISK,
    label: 'Passwords in dark web results',
    table: 'dark_web_results',
    column: 'logins',
    rowsAtATime: 20,
    map: (value, renew) =>
      logins
        .parse(value)
        .map((login) => ({ ...login, sealed: login.sealed && renew(login.sealed) })),
  },
];
