import { z } from 'zod';
import { hostIn } from '../features/scope/domain-input';
import { readJsonRecords } from '../importers/json-records';
import { hasKeys, type FeedFormat } from './feed-format';
import { flag, line, lines, optionalLine, optionalTime, prose } from './fields';
import { textOfHtml } from './plain-text';

/** The list of breaches from Have I Been Pwned. It names no account. */
export const hibp: FeedFormat = {
  name: 'hibp',
  feed: 'hibp_breaches',
  recognises: (head) => hasKeys(head, 'BreachDate', 'PwnCount'),
  records: readJsonRecords,
  entry: z
    .object({
      Name: line,
      Title: optionalLine,
      Domain: z.string().catch(''),
      Description: prose.transform(textOfHtml).pipe(prose),
      PwnCount: z.number().int().min(0),
      DataClasses: lines,
      IsVerified: flag,
      IsFabricated: flag,
      IsSpamList: flag,
      IsStealerLog: flag,
      BreachDate: optionalTime,
      AddedDate: optionalTime,
      ModifiedDate: optionalTime,
    })
    .transform((breach) => ({
      type: 'breach' as const,
      key: breach.Name,
      title: breach.Title ?? breach.Name,
      domain: hostIn(breach.Domain) ?? null,
      description: breach.Description,
      accounts: breach.PwnCount,
      dataClasses: breach.DataClasses,
      isVerified: breach.IsVerified,
      isFabricated: breach.IsFabricated,
      isSpamList: breach.IsSpamList,
      isStealerLog: breach.IsStealerLog,
      breachedAt: breach.BreachDate,
      addedAt: breach.AddedDate,
      modifiedAt: breach.ModifiedDate,
    })),
};
