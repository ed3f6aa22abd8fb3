import type { InScope } from '../../platform/http/route';
import { assetValue } from '../assets/hosts';
import type { Origin } from '../assets/service';
import { previewLeakStep } from '../leaks/importing';
import { findAbsent, matchObservations, type Sighting } from '../risks/sightings';
import { levelOf, severityAt } from '../severities/severity';
import type { PreviewRow } from './schemas';
import { countsOf, type Counts } from './steps';
import type { ImportStep } from './tables';

const PREVIEW_ROWS = 50;
const BY_CONSEQUENCE = ['resolved', 'reopened', 'created', 'updated', 'unchanged'];

/** What the steps would do to the company's risks, by the rules that would do it. */
export async function previewSteps(
  inScope: InScope,
  origin: Origin,
  steps: readonly ImportStep[],
): Promise<Counts & { preview: PreviewRow[] }> {
  const seen: (PreviewRow & Pick<Sighting, 'outcome'>)[] = [];
  const resolved: PreviewRow[] = [];
  for (const step of steps) {
    if ('observations' in step || 'sealedLeaks' in step) {
      const sightings = await inScope<Pick<Sighting, 'observation' | 'outcome'>[]>((scope) =>
        'sealedLeaks' in step
          ? previewLeakStep(scope, origin, step)
          : matchObservations(scope, origin, step.observations),
      );
      for (const {
        observation: { name, severity, host, port },
        outcome,
      } of sightings) {
        seen.push({ name, severity, asset: assetValue(host, port), outcome });
      }
    } else if ('results' in step) {
      for (const { risk } of await inScope((scope) => findAbsent(scope, origin, step.results))) {
        resolved.push({
          name: risk.name,
          severity: severityAt(risk.severity),
          asset: risk.subject,
          outcome: 'resolved',
        });
      }
    }
  }
  const preview = [...resolved, ...seen].sort(
    (a, b) =>
      BY_CONSEQUENCE.indexOf(a.outcome) - BY_CONSEQUENCE.indexOf(b.outcome) ||
      levelOf(a.severity) - levelOf(b.severity),
  );
  return { ...countsOf(seen, resolved.length), preview: preview.slice(0, PREVIEW_ROWS) };
}
