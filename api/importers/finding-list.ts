import { fingerprintOf, type Observation } from '../features/risks/observation';
import { PackedList } from '../platform/packed';
import { MergedObservation } from './merged-observation';

function lengthOf({ writeUp, evidence }: Observation): number {
  return evidence.requests_responses.reduce(
    (total, { request, response }) => total + request.length + response.length,
    writeUp.description.length + writeUp.solution.length + evidence.module_output.length,
  );
}

/** A file's findings, one for each fingerprint, in far less memory than they take as objects. */
export class FindingList {
  private readonly firsts = new PackedList<{ fingerprint: string; observation: Observation }>();
  /** Has every fingerprint, with its later sightings if there were any. */
  private readonly repeats = new Map<string, MergedObservation | null>();

  get size(): number {
    return this.repeats.size;
  }

  add(observation: Observation): void {
    const fingerprint = fingerprintOf(observation);
    const known = this.repeats.get(fingerprint);
    if (known) return known.add(observation);
    this.repeats.set(fingerprint, known === null ? new MergedObservation(observation) : null);
    if (known === undefined) this.firsts.push({ fingerprint, observation }, lengthOf(observation));
  }

  toArray(): Observation[] {
    return [...this.batches()].flat();
  }

  *batches(): Generator<Observation[]> {
    for (const batch of this.firsts.batches()) {
      yield batch.map(({ fingerprint, observation }) => {
        const later = this.repeats.get(fingerprint);
        return later ? later.after(observation) : observation;
      });
    }
  }
}
