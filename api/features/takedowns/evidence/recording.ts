import { LIMITS, storableLine } from '../../../importers/storable';
import type { Scope } from '../../../platform/access/scope';
import { json } from '../../../platform/database/database';
import { storeMedia } from '../../media/service';
import { record, saveTakedown } from '../records';
import { PARTIES, type Fact, type StoredTakedown } from '../tables';
import type { Gathered } from './finding';

function storableFacts(part: Gathered): Fact[] {
  return (part.outcome === 'gathered' ? part.facts : []).map(({ label, value }) => ({
    label,
    value: storableLine(value, LIMITS.detail),
  }));
}

function whoisOf(parts: readonly Gathered[]): string | null {
  const blocks = parts
    .filter(({ part }) => part === 'domain_record' || part === 'host_record')
    .map((part) =>
      storableFacts(part)
        .map(({ label, value }) => `${label}: ${value}`)
        .join('\n'),
    );
  return blocks.filter(Boolean).join('\n\n') || null;
}

/** Adds a run of evidence to a locked takedown, and takes its abuse contacts from it. */
export async function recordEvidence(
  scope: Scope,
  takedown: StoredTakedown,
  parts: readonly Gathered[],
): Promise<StoredTakedown> {
  const { uuid, company_uuid, evidence_run: run } = takedown;
  const owner = { company_uuid, resource: 'takedown', resource_uuid: uuid } as const;
  for (const part of parts) {
    const file =
      part.outcome === 'gathered'
        ? await storeMedia(scope, { ...owner, collection_name: 'evidence' }, part.file)
        : undefined;
    await scope.db
      .insertInto('takedown_evidence')
      .values({
        company_uuid,
        takedown_uuid: uuid,
        run,
        part: part.part,
        outcome: part.outcome,
        note: part.note && storableLine(part.note, LIMITS.detail),
        facts: json(storableFacts(part)),
        media_uuid: file?.uuid,
        gathered_at: part.gatheredAt,
      })
      .execute();
  }

  const gathered = parts.filter((part) => part.outcome === 'gathered');
  // A contact that was found before outlives a lookup that fails, or a name that is gone.
  const known = [...gathered.flatMap((part) => part.contact ?? []), ...takedown.contacts];
  const contacts = PARTIES.flatMap((party) => known.find((one) => one.party === party) ?? []);
  const shortfall = gathered.length > 0 ? 'partial' : 'failed';
  await record(scope, takedown, {
    name: 'evidence_gathered',
    description: gathered.length > 0 ? 'Evidence gathered' : 'No evidence could be gathered',
    data: { note: `${gathered.length} of ${parts.length} parts.` },
    isQuiet: true,
  });
  return saveTakedown(scope, takedown, {
    contacts: json(contacts),
    whois: takedown.whois ?? whoisOf(parts),
    evidence_gathering_status: gathered.length === parts.length ? 'complete' : shortfall,
  });
}
