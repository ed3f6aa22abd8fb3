import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { longText, name, uuid, webAddress } from '../../platform/http/fields';
import { now } from '../../platform/time';
import { HOST_TYPES, normaliseHost, typeOfHost } from '../assets/hosts';
import { isWithheld, lockInventory, recordHosts } from '../assets/service';
import type { StoredAsset } from '../assets/tables';
import { requireCompany } from '../companies/selection';
import { requirePaid } from '../free-licence/listing';
import { riskTypeNames } from '../risk-types/queries';
import { givenSeverity } from '../severities/schemas';
import { levelOf } from '../severities/severity';
import { setRiskTags } from '../tags/service';
import { newRisk, subjectOf } from './drafts';
import { requireUnguarded, veil } from './guards';
import { commitChanges } from './ledger';
import { applyDecision } from './lifecycle';
import { BLANK_WRITE_UP, NO_EVIDENCE, type WriteUp } from './observation';
import { status, type FullRisk } from './schemas';
import type { Kind, StoredRisk } from './tables';
import { lockRisks } from './triage';

const SOURCE = 'manual';

/** The fields that every hand-written risk has. */
export const entryFields = z.object({
  company_uuid: uuid.optional(),
  status,
  severity_uuid: givenSeverity,
  subject_name: z.enum(['DOMAIN', 'IP_ADDRESS']).optional(),
  subject_uuid: uuid.nullable().optional().describe("One of the company's assets."),
  subject_value: name.optional().describe('A domain or an address, in place of `subject_uuid`.'),
  details: longText.optional(),
  solution: longText.optional(),
  external_links: z.array(webAddress).max(100).optional(),
  tag_uuids: z.array(uuid).max(100).optional(),
});
type EntryFields = z.infer<typeof entryFields>;

/** What differs between the kinds. In an update, whatever is left out stays. */
interface Particulars {
  name: string;
  risk_type_uuid: string;
  person_uuid?: string | null;
  /** What it is about, where that is no asset: an email address, a term. */
  subject?: string;
  /** Makes a new one private to its person. The caller passes guards. */
  isGuarded?: boolean;
  writeUp: Partial<WriteUp>;
}

export const entrySubject = z
  .object({
    uuid: z.string(),
    subject_name: z.enum(['DOMAIN', 'IP_ADDRESS', 'PORT']),
    value: z.string(),
    label: z.string(),
  })
  .nullable();

export function presentSubject(risk: FullRisk): z.infer<typeof entrySubject> {
  const { affectable_uuid: assetUuid, affectable_type: type, affectable_name: value } = risk;
  if (!assetUuid || !type) return null;
  const name = type === 'port' ? 'PORT' : type === 'ip_address' ? 'IP_ADDRESS' : 'DOMAIN';
  return { uuid: assetUuid, subject_name: name, value, label: value };
}

function requireInScope(asset: StoredAsset | undefined, field: string): StoredAsset | undefined {
  if (!asset || !isWithheld(asset)) return asset;
  throw invalid(field, `${asset.value} is not in scope. ${asset.standing_reason}`);
}

async function findSubject(
  scope: Scope,
  companyUuid: string,
  fields: Partial<EntryFields>,
): Promise<StoredAsset | undefined> {
  if (fields.subject_uuid) {
    const asset = await scope.db
      .selectFrom('assets')
      .selectAll()
      .where('company_uuid', '=', companyUuid)
      .where('uuid', '=', fields.subject_uuid)
      .where('type', 'in', [...HOST_TYPES, 'port'])
      .executeTakeFirst();
    if (!asset) throw invalid('subject_uuid', "The subject is not one of this company's assets.");
    return requireInScope(asset, 'subject_uuid');
  }
  if (!fields.subject_value) return undefined;
  const host = normaliseHost(fields.subject_value);
  const kind = host && (typeOfHost(host) === 'ip_address' ? 'IP_ADDRESS' : 'DOMAIN');
  if (!host || (fields.subject_name ?? kind) !== kind) {
    const expected = fields.subject_name === 'IP_ADDRESS' ? 'an IP address' : 'a domain name';
    throw invalid('subject_value', `"${fields.subject_value}" is not ${expected}.`);
  }
  const origin = { companyUuid, source: SOURCE, seenAt: now() };
  const assets = await recordHosts(scope, origin, [{ host, ports: [], seenAt: null }]);
  return requireInScope(assets.get(host), 'subject_value');
}

function writeUpOf(fields: Partial<EntryFields>, own: Partial<WriteUp> = {}): Partial<WriteUp> {
  const { details: description, solution, external_links } = fields;
  const given = Object.entries({ description, solution, external_links, ...own });
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

function cvesIn(text: string): string[] {
  return [...new Set(text.toUpperCase().match(/CVE-\d{4}-\d{4,}/g))];
}

/** A caller that passes guards asks this before it does. */
export function requireEntries(scope: Scope, companyUuid: string): Promise<void> {
  return requirePaid(scope, [companyUuid], 'Adding risks by hand is not part of the free licence.');
}

/** A risk typed in by hand is its own identity: no scan merges with it or resolves it. */
export async function createEntry(
  scope: Scope,
  kind: Kind,
  fields: EntryFields,
  own: Particulars,
): Promise<string> {
  const companyUuid = await requireCompany(scope, fields.company_uuid);
  await requireEntries(scope, companyUuid);
  await lockInventory(scope, companyUuid);
  const draft = newRisk({
    ...subjectOf(await findSubject(scope, companyUuid, fields)),
    ...(own.subject && { subject: own.subject }),
    company_uuid: companyUuid,
    fingerprint: `${SOURCE}:${randomUUID()}`,
    kind,
    name: own.name,
    risk_type_uuid: own.risk_type_uuid,
    check_type: 'Research Team',
    check_name: 'Entered by hand',
    sources: [SOURCE],
    cves: cvesIn(`${own.name} ${own.writeUp.unique_name ?? ''}`),
    severity: levelOf(fields.severity_uuid),
    first_seen_at: now(),
  });
  const decided = applyDecision(
    { ...draft, person_uuid: own.person_uuid ?? null },
    { status: fields.status },
    now(),
  );
  const { risk, veiled } = own.isGuarded
    ? veil(decided, (await riskTypeNames(scope))(own.risk_type_uuid))
    : { risk: decided, veiled: null };
  await commitChanges(scope, companyUuid, [{ after: risk }], { action: 'risk.created' });
  await scope.db
    .insertInto('risk_details')
    .values({
      risk_uuid: risk.uuid,
      company_uuid: companyUuid,
      write_up: json<WriteUp>({ ...BLANK_WRITE_UP, ...writeUpOf(fields, own.writeUp) }),
      evidence: json(NO_EVIDENCE),
      veiled: veiled && json(veiled),
    })
    .execute();
  if (fields.tag_uuids) await setRiskTags(scope, risk, fields.tag_uuids);
  return risk.uuid;
}

export function isManual({ sources }: Pick<StoredRisk, 'sources'>): boolean {
  return sources.includes(SOURCE);
}

export async function updateEntry(
  scope: Scope,
  target: { kind: Kind; uuid: string },
  fields: Partial<EntryFields>,
  own: Partial<Particulars>,
): Promise<void> {
  const before = found((await lockRisks(scope, [target.uuid], target.kind))[0], target.kind);
  requireUnguarded(scope.actor, before);
  const companyUuid = before.company_uuid;
  const after = {
    ...applyDecision(before, { status: fields.status, severity: fields.severity_uuid }, now()),
    name: own.name ?? before.name,
    risk_type_uuid: own.risk_type_uuid ?? before.risk_type_uuid,
    ...(own.subject && { subject: own.subject, person_uuid: own.person_uuid ?? null }),
  };
  if (fields.subject_uuid !== undefined || fields.subject_value) {
    Object.assign(after, subjectOf(await findSubject(scope, companyUuid, fields)));
  }
  if (!isManual(before) && after.subject !== before.subject) {
    throw invalid(
      'subject_uuid',
      'A scanner found this risk on that asset, so its subject is fixed.',
    );
  }

  const writeUp = writeUpOf(fields, own.writeUp);
  const saved = await scope.db
    .updateTable('risk_details')
    .set({ write_up: sql`write_up || ${json(writeUp)}` })
    .where('risk_uuid', '=', before.uuid)
    .returning('write_up')
    .executeTakeFirstOrThrow();
  if (isManual(before)) after.cves = cvesIn(`${after.name} ${saved.write_up.unique_name ?? ''}`);
  await commitChanges(scope, companyUuid, [{ before, after }], { action: 'risk.updated' });
  if (fields.tag_uuids) await setRiskTags(scope, before, fields.tag_uuids);
  const isPrivate = before.person_uuid || own.subject || before.review !== 'approved';
  const changes = isPrivate ? undefined : { ...fields, ...own };
  await audit(scope, { companyUuid, action: 'risk.edited', subjectUuids: [before.uuid], changes });
}
