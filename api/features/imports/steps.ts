import type { ScanReport } from '../../importers/report';
import type { SheetOf } from '../../importers/sheets/read-sheet';
import { storableLine } from '../../importers/storable';
import { quoted } from '../../importers/tool-finding';
import { chunksOf } from '../../platform/chunks';
import type { PlacedRisk } from '../risks/listed';
import { fingerprintOf } from '../risks/observation';
import type { HostResult } from '../risks/sightings';
import { BARRED } from './barred-addresses';
import type { Destination } from './destination';
import type { Note } from './notes';
import type { ImportStep } from './tables';

const HOSTS_A_STEP = 200;
const RISKS_A_STEP = 500;

/** Resolutions come last, so that an import which stops early has closed nothing. */
export function* scanSteps(report: ScanReport, resolveMissing: boolean): Generator<ImportStep> {
  const results = new Map(
    report.coverage.map((covered): [string, HostResult] => [
      covered.host,
      { ...covered, present: [] },
    ]),
  );
  if (!resolveMissing) results.clear();
  for (const hosts of chunksOf([...report.hosts, ...report.aliases], HOSTS_A_STEP)) yield { hosts };
  for (const batch of report.findings.batches()) {
    for (const observation of batch)
      results.get(observation.host)?.present.push(fingerprintOf(observation));
    for (const observations of chunksOf(batch, RISKS_A_STEP)) yield { observations };
  }
  for (const chunk of chunksOf([...results.values()], HOSTS_A_STEP)) yield { results: chunk };
}

/** An asset that is no host is indexed as text. */
const MAX_ASSET_BYTES = 2048;

/**
 * Gives each row its identity and its assignee, and adds to `notes` what it cannot. A row with one
 * CVE is that CVE, as a scanner's finding is. Rows that the sheet tells apart stay apart.
 */
export function* riskSteps(
  sheet: SheetOf<'risks'>,
  company: Destination,
  notes: Note[],
): Generator<ImportStep> {
  const companyName = storableLine(company.name).toLowerCase();
  const firstRows = new Map<string, number>();
  for (const batch of sheet.rows.batches()) {
    const placed = batch.flatMap(({ row, ...risk }): PlacedRisk[] => {
      if (company.isMixed && risk.company.toLowerCase() !== companyName) {
        // Its values are another customer's, and must not be stored with this one.
        notes.push({
          row,
          isPrivate: true,
          reason: `The file lists several companies, and this row is not ${company.name}'s.`,
        });
        return [];
      }
      if (company.isBarred(risk)) {
        notes.push({ row, isPrivate: true, reason: BARRED });
        return [];
      }
      if (!risk.host && Buffer.byteLength(risk.asset) > MAX_ASSET_BYTES) {
        notes.push({ row, reason: 'Its Asset is too long.' });
        return [];
      }
      const identity = (rule: string, cves: string[] = []): string =>
        fingerprintOf({
          host: risk.host ?? risk.asset,
          port: risk.port,
          rule: `spreadsheet:${rule}`,
          cves,
        });
      const [name, id] = [risk.name.toLowerCase(), risk.uuid ?? risk.id];
      const own = identity(JSON.stringify([name, id, risk.cves.length === 1 ? risk.cves : []]));
      const twin = firstRows.get(own);
      if (twin) {
        notes.push({ row, reason: `Row ${twin} has the same name and asset.` });
        return [];
      }
      // One that had to be told from a namesake stays so, wherever that namesake is now.
      const shared = company.fingerprints.has(own) ? [] : [identity(name, risk.cves)];
      const fingerprint = shared.find((one) => !firstRows.has(one)) ?? own;
      firstRows.set(fingerprint, row).set(own, row);
      const user = risk.assignee ? company.findUser(risk.assignee) : undefined;
      if (user && 'doubt' in user)
        notes.push({ row, isWarning: true, reason: `It was not assigned. ${user.doubt}` });
      const tags = risk.tags.filter((tag) => company.mayTag(tag));
      const lacking = risk.tags.find((tag) => !company.mayTag(tag));
      if (lacking)
        notes.push({
          row,
          isWarning: true,
          reason: `There is no tag ${quoted(lacking)}, and you may not add tags.`,
        });
      return [
        { ...risk, tags, fingerprint, assigned_uuid: user && 'uuid' in user ? user.uuid : null },
      ];
    });
    for (const listed of chunksOf(placed, RISKS_A_STEP)) yield { listed };
  }
}
