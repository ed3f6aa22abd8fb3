import type { Evidence, Observation } from '../features/risks/observation';
import { levelOf } from '../features/severities/severity';
import { latestOf, LIMITS } from './storable';

type Exchange = Evidence['requests_responses'][number];

const SEPARATOR = '\n\n';
const CUT_NOTE = '[Cut: the scan file has more matches than are kept here.]';

/** Several sightings with one fingerprint. Adding one costs the same however many came before. */
export class MergedObservation {
  /** The first of the worst sightings, which gives the name and the write-up. */
  private worst: Observation;
  private seenAt: string | null = null;
  private readonly cves = new Set<string>();
  private readonly areas = new Set<string>();
  private readonly links = new Set<string>();
  private readonly outputs = new Set<string>();
  private readonly exchanges: Exchange[] = [];
  private outputLength = 0;
  private isCut = false;

  constructor(first: Observation) {
    this.worst = first;
    this.add(first);
  }

  add(sighting: Observation): void {
    if (levelOf(sighting.severity) < levelOf(this.worst.severity)) this.worst = sighting;
    this.seenAt = latestOf(this.seenAt, sighting.seenAt);
    this.addAll(this.cves, sighting.cves, LIMITS.cves);
    this.addAll(this.areas, sighting.writeUp.affected_areas, LIMITS.areas);
    this.addAll(this.links, sighting.writeUp.external_links, LIMITS.links);
    this.addOutput(sighting.evidence.module_output);
    for (const exchange of sighting.evidence.requests_responses) this.addExchange(exchange);
  }

  /** As one observation, with a sighting that came before them all. */
  after(first: Observation): Observation {
    const merged = new MergedObservation(first);
    const later = this.toObservation();
    merged.add({ ...later, evidence: { ...later.evidence, module_output: '' } });
    for (const output of this.outputs) merged.addOutput(output);
    merged.isCut ||= this.isCut;
    return merged.toObservation();
  }

  private toObservation(): Observation {
    const outputs = this.isCut ? [...this.outputs, CUT_NOTE] : [...this.outputs];
    return {
      ...this.worst,
      seenAt: this.seenAt,
      cves: [...this.cves],
      writeUp: {
        ...this.worst.writeUp,
        affected_areas: [...this.areas],
        external_links: [...this.links],
      },
      evidence: { module_output: outputs.join(SEPARATOR), requests_responses: this.exchanges },
    };
  }

  private addAll(kept: Set<string>, values: string[], max: number): void {
    for (const value of values) {
      if (kept.size < max) kept.add(value);
      else if (!kept.has(value)) this.isCut = true;
    }
  }

  private addOutput(output: string): void {
    if (output === '' || this.outputs.has(output)) return;
    if (this.outputLength + output.length > LIMITS.output) {
      this.isCut = true;
      return;
    }
    this.outputs.add(output);
    this.outputLength += output.length + SEPARATOR.length;
  }

  private addExchange(exchange: Exchange): void {
    const isKnown = this.exchanges.some(
      ({ request, response }) => request === exchange.request && response === exchange.response,
    );
    if (isKnown) return;
    if (this.exchanges.length < LIMITS.exchanges) this.exchanges.push(exchange);
    else this.isCut = true;
  }
}
