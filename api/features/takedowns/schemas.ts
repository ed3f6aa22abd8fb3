import { z } from 'zod';
import {
  commaList,
  email,
  longText,
  name,
  storedTime,
  storedUuid,
  uuid,
} from '../../platform/http/fields';
import { listFields, updatedSince } from '../../platform/http/list';
import { MAIL_STATUSES } from '../../platform/mail/tables';
import { companyFields } from '../companies/selection';
import { media } from '../media/schemas';
import {
  EVIDENCE_OUTCOMES,
  EVIDENCE_PARTS,
  GATHERING_STATUSES,
  PARTIES,
  TAKEDOWN_OUTCOMES,
  TAKEDOWN_STATUSES,
  WEBSITE_STATUSES,
} from './tables';

const status = z.enum(TAKEDOWN_STATUSES);
const outcome = z.enum(TAKEDOWN_OUTCOMES);
const party = z.enum(PARTIES);
const facts = z.array(z.object({ label: z.string(), value: z.string() }));

const abuseContact = z
  .object({
    party,
    name: z.string().nullable(),
    resource: z.string().describe('The domain that it registered, or the address that it hosts.'),
    emails: z.array(z.string()),
    phones: z.array(z.string()),
  })
  .meta({ id: 'AbuseContact' });

export const takedown = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    company: z.object({ uuid: storedUuid, name: z.string() }),
    url: z.string().describe('Hostile: defang it before showing it.'),
    host: z.string(),
    status,
    outcome: outcome.nullable().describe('Set once it is finished.'),
    outcome_note: z.string().nullable(),
    risk_uuid: storedUuid.nullable(),
    risk_type_uuid: storedUuid.nullable(),
    requester_uuid: storedUuid.nullable(),
    additional_information: facts,
    is_live: z.boolean().nullable().describe('True is online, false offline and null pending.'),
    website_status: z.enum(WEBSITE_STATUSES).nullable().describe('Null until the first check.'),
    website_note: z.string().nullable(),
    checked_at: storedTime.nullable(),
    is_checking: z.boolean(),
    came_back_at: storedTime.nullable().describe('Set while it is online after being offline.'),
    evidence_gathering_status: z
      .enum(GATHERING_STATUSES)
      .nullable()
      .describe('Null while evidence is being gathered.'),
    whois: z.string().nullable(),
    contacts: z.array(abuseContact),
    media: z.array(media).describe('What people attached.'),
    screenshots: z.array(media).describe('Captured and uploaded, oldest first.'),
    started_at: storedTime.nullable(),
    finished_at: storedTime.nullable(),
    created_at: storedTime,
    updated_at: storedTime,
  })
  .meta({ id: 'Takedown' });
export type Takedown = z.infer<typeof takedown>;

const evidence = z
  .object({
    run: z.number().describe('Counts the gatherings, from 1.'),
    part: z.enum(EVIDENCE_PARTS),
    outcome: z.enum(EVIDENCE_OUTCOMES),
    note: z.string().nullable().describe('Why it is missing, or what to know about it.'),
    facts,
    file: media.nullable(),
    gathered_at: storedTime,
  })
  .meta({ id: 'TakedownEvidence' });
export type Evidence = z.infer<typeof evidence>;

const draft = z
  .object({ party, recipient: z.string(), subject: z.string(), body: z.string() })
  .meta({ id: 'TakedownNoticeDraft' });
export type Draft = z.infer<typeof draft>;

export const notice = z
  .object({
    uuid: storedUuid,
    takedown_uuid: storedUuid,
    ...draft.shape,
    sender_uuid: storedUuid.nullable(),
    status: z.enum(MAIL_STATUSES).describe('`held`: there was no SMTP_URL to send it through.'),
    error: z.string().nullable(),
    sent_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'TakedownNotice' });
export type Notice = z.infer<typeof notice>;

const timelineEntry = z
  .object({
    event: z.string().describe('Such as `takedown.requested` or `takedown.came_back`.'),
    description: z.string(),
    note: z.string().nullable(),
    notice: notice.nullable(),
    user_name: z.string().nullable().describe('Null when the product itself acted.'),
    created_at: storedTime,
  })
  .meta({ id: 'TakedownTimelineEntry' });

export const takedownFile = z
  .object({
    evidence: z.array(evidence).describe('The newest run first.'),
    notices: z.array(notice),
    drafts: z.array(draft).describe('Empty for all but staff, and once it is finished.'),
    timeline: z.array(timelineEntry).describe('The last 200 entries, newest first.'),
  })
  .meta({ id: 'TakedownFile' });
export type TakedownFile = z.infer<typeof takedownFile>;

export const fullTakedown = z.object({ ...takedown.shape, ...takedownFile.shape });

export const credits = z
  .object({
    total: z.number().nullable().describe("Null for the operator's company, which has no limit."),
    used: z.number(),
    remaining: z.number().nullable(),
    is_licensed: z.boolean().describe('False on the free licence, which cannot spend any.'),
  })
  .meta({ id: 'TakedownCredits' });
export type Credits = z.infer<typeof credits>;

export const takedownListFields = {
  ...listFields('created_at', 'updated_at', 'url'),
  updated_since: updatedSince,
  ...companyFields,
  status: commaList(status).optional(),
};
export const takedownListQuery = z.strictObject(takedownListFields);
export type TakedownListQuery = z.infer<typeof takedownListQuery>;

const url = z.string().trim().min(1).max(2048);
const givenFacts = z.array(z.object({ label: name, value: z.string().max(10_000) })).max(20);

export const takedownCreate = z.object({
  company_uuid: uuid.optional(),
  url: url.describe('https unless it says otherwise. It may be defanged.'),
  risk_type_uuid: uuid.optional(),
  additional_information: givenFacts.optional(),
});
export type TakedownCreate = z.infer<typeof takedownCreate>;

export const riskTakedown = z.object({
  url: url.optional().describe("The risk's site, or else its domain, unless given."),
  additional_information: givenFacts.optional(),
});
export type RiskTakedown = z.infer<typeof riskTakedown>;

export const takedownUpdate = z.object({
  url: url.optional().describe('It cannot change: only the same URL is accepted.'),
  additional_information: givenFacts.optional(),
  status: status.optional().describe('Staff only, as is all that follows.'),
  outcome: outcome.optional().describe('Unless given, `taken_down` if it is offline.'),
  outcome_note: z.string().trim().max(10_000).nullable().optional(),
  is_live: z.boolean().nullable().optional().describe('Holds until a check can tell.'),
  whois: longText.nullable().optional(),
});
export type TakedownUpdate = z.infer<typeof takedownUpdate>;

export const noticeCreate = z.object({
  party,
  recipient: email,
  subject: name,
  body: longText.trim().min(1),
});
