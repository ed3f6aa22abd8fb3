import type { Scope } from '../../platform/access/scope';
import { assetValue } from '../assets/hosts';
import { recordHosts, type Origin } from '../assets/service';
import { loadScopeRules } from '../inventory/rules';
import { applyLeakStep, previewLeakStep } from '../leaks/importing';
import { MAX_FEED_EVENTS } from '../risks/events';
import { matchListed, recordListed } from '../risks/listed';
import type { Observation } from '../risks/observation';
import {
  findAbsent,
  matchObservations,
  recordObservations,
  resolveAbsent,
} from '../risks/sightings';
import { severityAt } from '../severities/severity';
import type { PreviewRow } from './schemas';
import type { ImportStep, StoredImport } from './tables';
import { Tally, type Counts } from './tally';

/** A look-alike that the company registered itself is no risk. */
async function lessOwnDomains(
  scope: Scope,
  { companyUuid }: Origin,
  observations: Observation[],
): Promise<Observation[]> {
  if (observations[0]?.kind !== 'Company Domain') return observations;
  const rules = await loadScopeRules(scope, companyUuid);
  const ours = await scope.db
    .selectFrom('look_alikes')
    .select('domain')
    .where('company_uuid', '=', companyUuid)
    .where('state', '=', 'ours')
    .execute();
  return observations.filter(
    ({ host }) => !rules.isOwnName(host) && !ours.some(({ domain }) => domain === host),
  );
}

export async function applyStep(
  scope: Scope,
  origin: Origin,
  stored: StoredImport,
  step: ImportStep,
): Promise<Counts> {
  const cause = {
    action: 'risk.imported',
    changes: { import_uuid: stored.uuid },
    quiet: stored.findings > MAX_FEED_EVENTS,
  };
  const tally = new Tally();
  if ('hosts' in step) await recordHosts(scope, origin, step.hosts);
  else if ('listed' in step) tally.count(await recordListed(scope, origin, step.listed, cause));
  else if ('sealedLeaks' in step) tally.count(await applyLeakStep(scope, origin, step, cause));
  else if ('observations' in step)
    tally.count(
      await recordObservations(
        scope,
        origin,
        await lessOwnDomains(scope, origin, step.observations),
        cause,
      ),
    );
  else {
    const proof = `the ${stored.format} scan in ${stored.file_name}`;
    tally.counts.resolved = await resolveAbsent(scope, origin, step.results, { ...cause, proof });
  }
  return tally.counts;
}

/** What the step would do to the company's risks, by the rules that would do it. */
export async function previewStep(
  scope: Scope,
  origin: Origin,
  step: ImportStep,
): Promise<PreviewRow[]> {
  if ('hosts' in step) return [];
  if ('results' in step) {
    return (await findAbsent(scope, origin, step.results)).map(({ risk }) => ({
      name: risk.name,
      severity: severityAt(risk.severity),
      asset: risk.subject,
      outcome: 'resolved',
    }));
  }
  if ('listed' in step) {
    return (await matchListed(scope, origin, step.listed)).map(
      ({ row: { name, severity, asset }, outcome }) => ({ name, severity, asset, outcome }),
    );
  }
  const sightings =
    'sealedLeaks' in step
      ? await previewLeakStep(scope, origin, step)
      : await matchObservations(
          scope,
          origin,
          await lessOwnDomains(scope, origin, step.observations),
        );
  return sightings.map(({ observation: { name, severity, host, port }, outcome }) => ({
    ...{ name, severity, outcome },
    asset: assetValue(host, port),
  }));
}
