import {
  USUAL_CONCURRENCY,
  USUAL_DEADLINE_SECONDS,
  type NumberTunable,
  type Tunable,
  type Tuning,
  type WordsTunable,
} from '../../checks/engine/tunables';
import { invalid } from '../../platform/errors';
import type { Descriptor } from './registry';

const LABEL = /^[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9])?$/;

/** All that staff can set for a plugin. */
export function tunablesOf(plugin: Descriptor): Tunable[] {
  const concurrency = plugin.concurrency ?? USUAL_CONCURRENCY;
  return [
    {
      key: 'deadline_seconds',
      type: 'number',
      label: 'Deadline (seconds)',
      hint: 'How long it may spend on one target before that counts as failed.',
      default: plugin.deadlineSeconds ?? USUAL_DEADLINE_SECONDS,
      min: 1,
      max: 600,
    },
    {
      key: 'concurrency',
      type: 'number',
      label: 'Concurrency',
      hint: 'How many targets of one company it works on at a time.',
      default: concurrency,
      min: 1,
      // A plugin that is gentle by default is heavy on sockets, or on someone else's service.
      max: concurrency * 5,
    },
    ...(plugin.tunables ?? []),
  ];
}

/** Every setting's value: what staff have set, or else its default. */
export function settingsOf(plugin: Descriptor, stored: Tuning): Tuning {
  return Object.fromEntries(
    tunablesOf(plugin).map((tunable) => [tunable.key, stored[tunable.key] ?? tunable.default]),
  );
}

function readNumber({ key, label, min, max }: NumberTunable, text: string): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw invalid(`settings.${key}`, `${label} must be a whole number from ${min} to ${max}.`);
}

function readWords({ key, label, min, max }: WordsTunable, text: string): string {
  const words = [
    ...new Set(
      text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    ),
  ];
  const unfit = words.find((word) => !LABEL.test(word));
  if (unfit) {
    throw invalid(
      `settings.${key}`,
      `"${unfit.slice(0, 70)}" cannot be part of a host name. Use up to 63 letters, digits and hyphens.`,
    );
  }
  if (words.length >= min && words.length <= max) return words.join(',');
  throw invalid(`settings.${key}`, `${label} must hold from ${min} to ${max} words.`);
}

/** Checks a whole map of settings, and answers with those that differ from their defaults. */
export function readSettings(
  plugin: Descriptor,
  given: Record<string, number | string | null>,
): Tuning {
  const tunables = tunablesOf(plugin);
  const unknown = Object.keys(given).find((key) => !tunables.some((known) => known.key === key));
  if (unknown !== undefined)
    throw invalid('settings', `${plugin.name} has no setting "${unknown.slice(0, 70)}".`);
  const changed = tunables.flatMap((tunable): [string, number | string][] => {
    const text = String(given[tunable.key] ?? '').trim();
    if (!text) throw invalid(`settings.${tunable.key}`, `${tunable.label} is required.`);
    const value = tunable.type === 'number' ? readNumber(tunable, text) : readWords(tunable, text);
    return value === tunable.default ? [] : [[tunable.key, value]];
  });
  return Object.fromEntries(changed);
}
