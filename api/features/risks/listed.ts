import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { ListedRisk } from '../../importers/sheets/risks';
import { riskTypeByName } from '../../importers/tool-finding';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { introduce } from '../../platform/events';
import { assetValue } from '../assets/hosts';
import { isWithheld, recordHosts, timeOf, type Origin } from '../assets/service';
import type { StoredAsset } from '../assets/tables';
import { lockedFinders } from '../free-licence/finders';
import { builtInRiskTypes } from '../risk-types/queries';
import { levelOf } from '../severities/severity';
import { tagByName } from '../tags/service';
import { newRisk, subjectOf } from './drafts';
import { commitChanges, type Cause } from './ledger';
import { applyDecision } from './lifecycle';
import { BLANK_WRITE_UP, NO_EVIDENCE, type WriteUp } from './observation';
import { SPREADSHEET, type Sighting } from './sightings';
import type { StoredRisk } from './tables';

/** A spreadsheet's risk, once its identity and its assignee are known. */
export type PlacedRisk = ListedRisk & { fingerprint: string; assigned_uuid: string | null };

export interface ListedMatch extends Pick<Sighting, 'before' | 'after' | 'outcome'> {
  row: PlacedRisk;
}

function decided(risk: StoredRisk, row: PlacedRisk, origin: Origin): StoredRisk {
  const decision = {
    status: row.status ?? undefined,
    severity: row.severity,
    assignedUuid: row.assigned_uuid ?? undefined,
    resolvedComment:
      row.resolved_comment &&
      row.resolved_comment !== risk.resolved_comment?.replace(/\r\n?/g, '\n').trim()
        ? row.resolved_comment
        : undefined,
  };
  return applyDecision(
    risk,
    decision,
    timeOf(row.status === 'resolved' ? row.resolved_at : null, origin),
  );
}

/** A guarded or unpublished risk stays as it is, and so does whatever was decided since this very file was first imported. */
function revised(before: StoredRisk, row: PlacedRisk, origin: Origin): StoredRisk {
  if (before.guard === 'on' || before.review !== 'approved') return before;
  const risk = before.updated_at > origin.seenAt ? before : decided(before, row, origin);
  // Our own export knows nothing more, and a spreadsheet program may have rounded its times.
  if (row.uuid === before.uuid) return risk;
  const [first, last] = [
    timeOf(row.first_seen_at, origin),
    row.last_seen_at && timeOf(row.last_seen_at, origin),
  ];
  return {
    ...risk,
    sources: [...new Set([...risk.sources, SPREADSHEET])],
    first_seen_at: first < risk.first_seen_at ? first : risk.first_seen_at,
    last_seen_at: last && last > risk.last_seen_at ? last : risk.last_seen_at,
  };
}

/** What recording these rows would do. It writes nothing. */
export async function matchListed(
  scope: Scope,
  origin: Origin,
  rows: readonly PlacedRisk[],
): Promise<ListedMatch[]> {
  const locks = await lockedFinders(scope, origin.companyUuid);
  const own = scope.db
    .selectFrom('risks')
    .selectAll()
    .where('company_uuid', '=', origin.companyUuid);
  const stored = [
    ...(await own
      .where(
        isAnyOf(
          'uuid',
          rows.flatMap((row) => row.uuid ?? []),
        ),
      )
      .execute()),
    ...(await own
      .where(
        isAnyOf(
          'fingerprint',
          rows.map((row) => row.fingerprint),
        ),
      )
      .execute()),
  ];
  const known = new Map(
    stored.flatMap((risk): [string, StoredRisk][] => [
      [risk.uuid, risk],
      [risk.fingerprint, risk],
    ]),
  );
  const taken = new Set<string>();
  return rows.map((row): ListedMatch => {
    const before = known.get(row.uuid ?? '') ?? known.get(row.fingerprint);
    if (!before) return { row, outcome: 'created' };
    const stays = taken.has(before.uuid) || locks.includes(before.found_by);
    const after = stays ? before : revised(before, row, origin);
    taken.add(before.uuid);
    if (isDeepStrictEqual(before, after)) return { row, before, outcome: 'unchanged' };
    return {
      row,
      before,
      after,
      outcome: after.reopened_at === before.reopened_at ? 'updated' : 'reopened',
    };
  });
}

/** Makes risks of rows, with the types and the people that they name. */
async function drafter(
  scope: Scope,
  origin: Origin,
  rows: PlacedRisk[],
  assets: Map<string, StoredAsset>,
): Promise<(row: PlacedRisk) => StoredRisk> {
  const { db } = scope;
  const { companyUuid } = origin;
  const builtIn = await builtInRiskTypes(scope);
  const types = await db.selectFrom('risk_types').select(['uuid', 'name']).execute();
  const typeUuids = new Map(types.map(({ name, uuid }) => [name.toLowerCase(), uuid]));
  const emails = await db
    .selectFrom('emails')
    .select(['address', 'person_uuid'])
    .where(sql<boolean>`company_uuid = ${companyUuid} and not is_private`)
    .where(
      isAnyOf(
        'address',
        rows.map(({ asset }) => asset.toLowerCase()),
      ),
    )
    .execute();
  const people = new Map(emails.map((email) => [email.address, email.person_uuid]));

  return (row) => {
    const asset = row.host ? assets.get(assetValue(row.host, row.port)) : undefined;
    const text = /^\S+@\S+$/.test(row.asset) ? row.asset.toLowerCase() : row.asset;
    const firstSeen = timeOf(row.first_seen_at ?? row.last_seen_at ?? row.resolved_at, origin);
    const risk = newRisk({
      ...subjectOf(asset, assets.get(row.host ?? '')),
      subject: asset?.value ?? text,
      review: isWithheld(asset) ? 'out_of_scope' : 'approved',
      person_uuid: people.get(text),
      company_uuid: companyUuid,
      fingerprint: row.fingerprint,
      kind:
        row.check_type === 'Brand Check' || row.check_type === 'Dark Web Check'
          ? 'Intelligence'
          : 'Vulnerability',
      name: row.name,
      risk_type_uuid: typeUuids.get(row.risk_type.toLowerCase()) ?? builtIn(riskTypeByName(row)),
      check_type: row.check_type ?? 'Vulnerability Check',
      check_name: row.check_name || 'Imported from a spreadsheet',
      sources: [SPREADSHEET],
      cves: row.cves,
      confirmed_cves: row.is_possible ? [] : row.cves,
      severity: levelOf(row.severity),
      first_seen_at: firstSeen,
    });
    const lastSeen = timeOf(row.last_seen_at ?? firstSeen, origin);
    return decided(
      { ...risk, last_seen_at: lastSeen > firstSeen ? lastSeen : firstSeen },
      row,
      origin,
    );
  };
}

function writeUpOf(row: PlacedRisk): WriteUp {
  const details = {
    'Earlier ID': row.id,
    'Earlier assignee': row.assigned_uuid ? '' : row.assignee,
  };
  return {
    ...BLANK_WRITE_UP,
    description: row.description,
    solution: row.solution,
    affected_areas: row.asset ? [row.asset] : [],
    additional_information: Object.entries(details).flatMap(([label, value]) =>
      value ? [{ label, value }] : [],
    ),
  };
}

/** Adds the risks of a spreadsheet with their history, and applies its decisions to those that are known. */
export async function recordListed(
  scope: Scope,
  origin: Origin,
  rows: readonly PlacedRisk[],
  cause: Cause,
): Promise<ListedMatch[]> {
  const { companyUuid } = origin;
  const matches = await matchListed(scope, origin, rows);
  const fresh = matches.filter(({ before }) => !before).map(({ row }) => row);
  const hosts = fresh.flatMap(({ host, port, first_seen_at: first, last_seen_at: last }) =>
    host ? [{ host, ports: port ? [port] : [], seenAt: last ?? first }] : [],
  );
  const draft = await drafter(scope, origin, fresh, await recordHosts(scope, origin, hosts));
  const added = fresh.map((row) => ({ row, after: draft(row) }));
  for (const userUuid of new Set(rows.flatMap((row) => row.assigned_uuid ?? [])))
    await introduce(scope.db, companyUuid, userUuid);
  await commitChanges(
    scope,
    companyUuid,
    [...matches.filter(({ after }) => after), ...added],
    cause,
  );
  await insertMany(
    scope.db,
    'risk_details',
    added.map(({ row, after }) => ({
      risk_uuid: after.uuid,
      company_uuid: companyUuid,
      write_up: writeUpOf(row),
      evidence: NO_EVIDENCE,
    })),
  );
  await tagByName(
    scope,
    companyUuid,
    added.map(({ row, after }) => ({ uuid: after.uuid, names: row.tags })),
  );
  return matches;
}
