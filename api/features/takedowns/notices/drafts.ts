import type { Scope } from '../../../platform/access/scope';
import { dayOf } from '../../../platform/time';
import { fullName } from '../../users/queries';
import { defang, defangWithin } from '../defang';
import type { Draft, Evidence, Notice, Takedown } from '../schemas';
import { PARTIES, type EvidencePart, type Party } from '../tables';

interface Case {
  takedown: Takedown;
  /** The newest run first. */
  evidence: Evidence[];
  notices: Notice[];
}

interface Letterhead {
  sender: string;
  /** The company's real domain. */
  domain: string | undefined;
}

const PART_NAMES: Record<EvidencePart, string> = {
  screenshot: 'Screenshot',
  page: 'Page and headers',
  certificate: 'TLS certificate',
  dns: 'DNS records',
  domain_record: 'Domain registration',
  host_record: 'Network registration',
};

/** The newest of each part that could be gathered. */
function latestOf(evidence: Evidence[]): Evidence[] {
  const kept = evidence.filter(({ file }) => file);
  return kept.filter((one) => kept.find(({ part }) => part === one.part) === one);
}

/** Only what was seen. Whether it is fraud is for the person who sends it to say. */
function observationsOf({ evidence }: Case): string[] {
  const factOf = (part: EvidencePart, label: string): string | undefined =>
    latestOf(evidence)
      .find((one) => one.part === part)
      ?.facts.find((fact) => fact.label === label)?.value;
  const asksForPassword = evidence.some(({ facts }) =>
    facts.some(({ label, value }) => label === 'Password field' && value === 'Yes'),
  );
  const registered = factOf('domain_record', 'Registered');
  return [
    asksForPassword && 'The page asks visitors for a password.',
    factOf('dns', 'MX')?.endsWith(' .') === false && 'The domain is set up for mail.',
    registered && `The domain was registered on ${registered}.`,
  ].flatMap((line) => (line ? `- ${line}` : []));
}

function draftOf(party: Party, subject: Case, { sender, domain }: Letterhead): Draft {
  const { takedown, evidence, notices } = subject;
  const contact = takedown.contacts.find((one) => one.party === party);
  const company = takedown.company.name;
  const earlier = notices.findLast((notice) => notice.party === party && notice.sent_at);
  const resource = defang(contact?.resource ?? takedown.host);
  const observations = observationsOf(subject);
  const proofs = latestOf(evidence).map(
    ({ part, gathered_at: at, file }) =>
      `- ${PART_NAMES[part]}, ${at.slice(0, 16).replace('T', ' ')} UTC\n  SHA-256 ${file?.sha256}`,
  );
  const paragraphs = [
    `Dear ${contact?.name ? `${contact.name} ` : ''}abuse team,`,
    earlier?.sent_at &&
      `We wrote to you about this on ${dayOf(earlier.sent_at)}.${takedown.came_back_at ? ' The site has since come back online.' : ''}`,
    `We act for ${company}${domain ? ` (${domain})` : ''}. We believe that this address impersonates ${company}, which has not authorised it:`,
    `  ${defang(takedown.url)}`,
    '(Read "hxxp" as "http", and "[.]" as a dot.)',
    observations.length > 0 && `What we saw:\n${observations.join('\n')}`,
    party === 'registrar'
      ? `We are writing to you as the registrar of ${resource}. Please investigate, suspend the domain, and preserve its registration records.`
      : `We are writing to you as the host of ${resource}. Please investigate, disable access to this content, and preserve the account's files and logs.`,
    proofs.length > 0 &&
      `We hold this evidence, and will send it on request:\n${proofs.join('\n')}`,
    'Please reply to confirm what you have done, with your reference for this report.',
    `Regards,\n${sender}`,
  ];
  const ask = party === 'registrar' ? 'Request to suspend' : 'Request to remove';
  return {
    party,
    recipient: contact?.emails[0] ?? '',
    subject:
      `${earlier ? 'Follow-up: ' : ''}${ask} ${defang(takedown.host)}, which impersonates ${company}`
        .slice(0, 255)
        .toWellFormed(),
    body: defangWithin(paragraphs.filter(Boolean).join('\n\n'), takedown.host),
  };
}

/** One for each party, also where its address is unknown and has to be typed in. */
export async function draftsFor({ db, actor }: Scope, subject: Case): Promise<Draft[]> {
  const sender = await db
    .selectFrom('users')
    .select([fullName.as('name'), 'signature'])
    .where('uuid', '=', actor.userUuid)
    .executeTakeFirst();
  const domain = await db
    .selectFrom('profile_domains')
    .select('value')
    .where('company_uuid', '=', subject.takedown.company_uuid)
    .orderBy('is_primary', 'desc')
    .orderBy('created_at')
    .executeTakeFirst();
  const letterhead = { sender: sender?.signature ?? sender?.name ?? '', domain: domain?.value };
  return PARTIES.map((party) => draftOf(party, subject, letterhead));
}
