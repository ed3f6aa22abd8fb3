import { stat } from 'node:fs/promises';
import { z } from 'zod';
import { readJsonRecords } from '../../../importers/json-records';
import { nucleiResult, type NucleiResult } from '../../../importers/nuclei-result';
import { MAX_IMPORT_BYTES, UnreadableFile } from '../../../importers/report';
import { ProgramFailure } from '../../../platform/outbound/programs';
import { openTextFile } from '../../../platform/text-files/text-file';
import { fingerprintOf, type Evidence, type Observation } from '../../risks/observation';
import { templatesPathOf } from '../installation';
import { nucleiArguments, siteOf, type Site } from './nuclei-arguments';
import { atSite, withoutSecrets } from './nuclei-evidence';
import { copyIgnoreList } from './nuclei-ignore-list';
import { isOffLimits } from './ports';
import {
  readOutput,
  ScanFailure,
  type Aim,
  type Suspect,
  type Tool,
  type ToolContext,
  type ToolResult,
} from './tool';

const TEMPLATE_ID = /^[a-z\d][\w.-]*$/i;
/** A server that is in trouble, or that is turning the scanner away, shows nothing either way. */
const CLEAR_ANSWER = /^HTTP\/[\d.]+ (?!429)[2-4]\d\d/;

const count = z.coerce.number();
const statistics = z.object({ requests: count, errors: count, total: count, templates: count });
type Statistics = z.infer<typeof statistics>;
type Findings = Pick<ToolResult, 'observations' | 'absent'>;

function statisticsIn(line: string): Statistics | undefined {
  try {
    return statistics.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** `output` is undefined when Nuclei printed nothing. */
async function runOnce(
  aim: Aim,
  site: Site,
  { settings, run, onProgress }: ToolContext,
  more: string[] = [],
): Promise<Statistics & { observations: Observation[]; output?: string }> {
  let last: Statistics | undefined;
  const output = await run(
    [...nucleiArguments(site, templatesPathOf(settings)), ...more],
    (line) => {
      last = statisticsIn(line) ?? last;
      if (last?.total) onProgress((95 * last.requests) / last.total);
    },
  );
  const report = (await stat(output)).size > 0 ? await readOutput(output, 'nuclei') : undefined;
  // A clean site and a program that did nothing both print no result.
  if (!last?.templates) throw new UnreadableFile('It did not report running any template.');
  const observations = (report?.findings.toArray() ?? [])
    .filter(
      ({ host, port }) => [aim.address, site.host].includes(host) && port?.number === site.port,
    )
    .map((observation) => atSite(observation, site));
  return { ...last, observations, output: report && output };
}

async function resultsIn(output: string): Promise<NucleiResult[]> {
  const results: NucleiResult[] = [];
  for await (const record of readJsonRecords(await openTextFile(output, MAX_IMPORT_BYTES)))
    if ('value' in record) results.push(nucleiResult.parse(record.value));
  return results;
}

function combined(parts: readonly Findings[]): Findings {
  return {
    observations: parts.flatMap(({ observations }) => observations),
    absent: new Map(parts.flatMap(({ absent }) => [...absent])),
  };
}

/** Nuclei refuses to run when the chosen templates are all gone. What else it found still counts. */
function orNothing(error: unknown): Findings {
  if (error instanceof ProgramFailure) return combined([]);
  throw error;
}

/**
 * Silence about a template may only mean that it was removed, or that its request failed. So each
 * suspect's template is run again, and must say that it got an answer which did not match.
 */
async function confirm(
  suspects: readonly Suspect[],
  aim: Aim,
  site: Site,
  context: ToolContext,
): Promise<Findings> {
  const absent = new Map<string, Evidence>();
  const ids = suspects.map(({ checkName }) => checkName).filter((id) => TEMPLATE_ID.test(id));
  if (ids.length === 0) return { observations: [], absent };
  const only = ['-template-id', ids.join(','), '-matcher-status', '-disable-clustering'];
  const { observations, output, errors } = await runOnce(aim, site, context, only);
  // Nuclei prints only a template's last miss, and counts failed requests without saying whose.
  if (errors > 0) {
    const parts = [{ observations, absent }];
    for (const suspect of suspects.length > 1 ? suspects : [])
      parts.push(await confirm([suspect], aim, site, context).catch(orNothing));
    return combined(parts);
  }
  const results = output ? await resultsIn(output) : [];
  const present = new Set(observations.map(fingerprintOf));
  for (const { fingerprint, checkName } of suspects) {
    const own = results.filter(({ templateId }) => templateId === checkName);
    const isClear = own.every(
      ({ isMatch, error, response }) => !isMatch && !error && CLEAR_ANSWER.test(response),
    );
    if (own.length === 0 || !isClear || present.has(fingerprint)) continue;
    absent.set(fingerprint, {
      module_output: `Nuclei's template ${checkName} no longer matches ${site.url.origin}.`,
      requests_responses: own.slice(0, 1).map(withoutSecrets),
    });
  }
  return { observations, absent };
}

export const nuclei: Tool = async (aim, context) => {
  const site = siteOf(aim);
  if (isOffLimits(site.port))
    throw new ScanFailure(
      `Printers or industrial controllers use port ${site.port}, so it is never probed.`,
    );
  if (aim.excludedPorts.includes(site.port))
    throw new ScanFailure(`Port ${site.port} of ${aim.address} is out of scope.`);
  // Nuclei gives up on a site that stops answering, and still ends well.
  const requireAnswer = async (): Promise<void> =>
    void (await context.outbound.connect(aim.address, site.port)).destroy();
  await requireAnswer();
  await copyIgnoreList(templatesPathOf(context.settings), context.folder);
  if (aim.isRetest) return { ports: [], ...(await confirm(aim.suspects, aim, site, context)) };

  const { observations, errors, requests } = await runOnce(aim, site, context);
  if (errors >= requests)
    throw new ScanFailure(`${site.url.origin} answered none of Nuclei's requests.`);
  await requireAnswer();
  const present = new Set(observations.map(fingerprintOf));
  const unseen = aim.suspects.filter(({ fingerprint }) => !present.has(fingerprint));
  const confirmed = await confirm(unseen, aim, site, context).catch(orNothing);
  return { ...confirmed, ports: [], observations: [...observations, ...confirmed.observations] };
};
