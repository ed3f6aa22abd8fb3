import { z } from 'zod';
import { storedUuid } from '../../platform/http/fields';
import { levelOf, SEVERITIES, severityAt, uuidOfSeverity, type Severity } from './severity';

export const severityName = z.enum(SEVERITIES);

export const severity = z
  .object({ uuid: storedUuid, name: severityName, level: z.number() })
  .meta({ id: 'Severity' });

export const severityCounts = z
  .object({
    critical: z.number(),
    high: z.number(),
    medium: z.number(),
    low: z.number(),
    informational: z.number(),
  })
  .meta({ id: 'SeverityCounts' });

function nameOf(given: unknown): Severity | undefined {
  const text = String(given).toLowerCase();
  return SEVERITIES.find((name) =>
    [name, uuidOfSeverity(name), String(levelOf(name))].includes(text),
  );
}

/** A severity given by its uuid, its name or its level. */
export const givenSeverity = z
  .preprocess((given) => nameOf(given) ?? given, z.string().pipe(severityName))
  .describe("A severity's uuid, name or level.");

export function presentSeverity(level: number): z.infer<typeof severity> {
  const name = severityAt(level);
  return { uuid: uuidOfSeverity(name), name, level };
}
