import { z } from 'zod';
import { hasKeys, type FeedFormat } from './feed-format';
import { cveId, line, prose, time } from './fields';
import { readJsonMembers } from './json-members';

/** CISA's catalogue of Known Exploited Vulnerabilities. */
export const kev: FeedFormat = {
  name: 'kev',
  feed: 'kev',
  recognises: (head) =>
    hasKeys(head, 'catalogVersion') || hasKeys(head, 'vulnerabilities', 'cveID'),
  records: (file) => readJsonMembers(file, 'vulnerabilities'),
  entry: z
    .object({
      cveID: cveId,
      // That a CVE is exploited matters more than what it is called.
      vendorProject: line.catch(''),
      product: line.catch(''),
      vulnerabilityName: line.catch(''),
      shortDescription: prose,
      requiredAction: prose,
      knownRansomwareCampaignUse: z.string().catch(''),
      dateAdded: time,
    })
    .transform((record) => ({
      type: 'exploitation' as const,
      cve: record.cveID,
      vendor: record.vendorProject,
      product: record.product,
      title: record.vulnerabilityName,
      description: record.shortDescription,
      requiredAction: record.requiredAction,
      isUsedByRansomware: /^\s*known/i.test(record.knownRansomwareCampaignUse),
      addedAt: record.dateAdded,
    })),
};
