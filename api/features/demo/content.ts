import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { createCategory } from '../documents/categories';
import { documentCreate } from '../documents/schemas';
import { createDocument, updateDocument } from '../documents/service';
import { createNote } from '../release-notes/service';
import type { SupportCreate, SupportRequest } from '../support/schemas';
import { addRequest, changeStatus } from '../support/service';
import type { Cast } from './cast';

const FIRST_WEEK = `Three steps take a new company from nothing to a rated risk list.

## Set your scope

1. Add your domains under [Settings, Scope](/settings/scope).
2. Prove each one with a DNS record, or by email.
3. List what must never be checked under **Out of scope**.

## Work the queue

The [Risk Queue](/risk-queue) puts the most urgent risks first. Assign each to whoever can fix it.`;

const DUE_DATES = `

## Know your due dates

| Severity | Days to fix |
| --- | --- |
| Exploited | 2 |
| Critical | 7 |
| High | 30 |
| Medium | 60 |
| Low | 180 |`;

const SCORE = `Your score runs from 0 to 1,000, and **lower is better**.

The worst open risk counts in full, the next by half, the next by a quarter, and so on. Fixing the
worst one therefore helps most.

> One critical and two high risks give 500 + 150 + 75 = 725, which is grade C.`;

const LOCKOUT = `Use this when somebody who is signed out asks for their MFA to be removed.

1. Call them on the number in their profile, not on one from the request.
2. Remove the second factor under [Users](/admin/users).
3. Mark the [support request](/admin/support-requests) as resolved.`;

const NOTES: [version: string, daysAgo: number, text: string, isDraft?: true][] = [
  [
    '2.7.0',
    64,
    'Suppliers are rated like your own company.\n\n- Add them under **Suppliers**.\n- Set each one’s business impact, to see which grades matter.',
  ],
  [
    '2.8.0',
    31,
    'Risks can go to Jira and to your own webhooks.\n\n- Connect them under **Settings, Integrations**.\n- Every delivery is logged.',
  ],
  [
    '2.9.0',
    3,
    'Reports can be sent on a schedule.\n\n## New\n\n- Choose a day, a time and the recipients under [Reports](/reports/schedules).\n- A guided tour, which the Help menu replays.\n\n## Changed\n\n- You are asked before an update discards what you have typed.',
  ],
  ['2.10.0', 0, 'A demo draft, which only staff see until it is published.', true],
];

/** Every customer reads these, so they are only for an installation that is nothing but the demo. */
export async function seedPublications(caller: Scope, { staff }: Cast): Promise<void> {
  const actor = { ...caller.actor, userUuid: staff };
  const at = (daysAgo: number): Scope => ({
    ...caller,
    actor,
    happensAt: addDays(now(), -daysAgo),
  });
  const guides = await createCategory(at(60), { name: 'Guides', audience: 'everyone' });
  const runbooks = await createCategory(at(60), { name: 'Runbooks', audience: 'staff' });
  const publish = (
    daysAgo: number,
    category: string,
    name: string,
    content: string,
  ): ReturnType<typeof createDocument> =>
    createDocument(
      at(daysAgo),
      documentCreate.parse({ name, content, app_document_category_uuid: category }),
    );
  const { uuid } = await publish(58, guides.uuid, 'Getting started', FIRST_WEEK);
  await updateDocument(at(12), uuid, { content: FIRST_WEEK + DUE_DATES, is_draft: false });
  await publish(40, guides.uuid, 'Reading your threat score', SCORE);
  await publish(25, runbooks.uuid, 'Lifting a lockout', LOCKOUT);
  for (const [version, daysAgo, text, isDraft = false] of NOTES)
    await createNote(at(daysAgo), { version, text, is_draft: isDraft });
}

/** They are known by their words, so one that staff have rewritten is theirs, and stays. */
export async function removePublications({ db }: Scope): Promise<void> {
  const notes = NOTES.map(([, , text]) => text);
  await db.deleteFrom('release_notes').where('text', 'in', notes).execute();
  const texts = [FIRST_WEEK, FIRST_WEEK + DUE_DATES, SCORE, LOCKOUT];
  await sql`delete from app_document_versions where document_uuid in (
    select document_uuid from app_document_versions
      left join app_document_categories as category on category.uuid = category_uuid
    group by document_uuid having bool_and(content = any(${texts}) and is_legal is false))`.execute(
    db,
  );
}

export async function seedSupportRequests(scope: Scope, cast: Cast): Promise<void> {
  const requests: [string, number, SupportRequest['status'], SupportCreate][] = [
    [
      cast.acmeAdmin,
      9,
      'resolved',
      {
        issue_type: 'scope_and_verification',
        summary: 'Our DNS record is not found',
        description:
          'We added the TXT record for acme.example yesterday, and it still shows as unverified.',
      },
    ],
    [
      cast.partnerAdmin,
      2,
      'in_progress',
      {
        issue_type: 'reports',
        summary: 'Can the board report carry our logo?',
        description: 'We would like Acme’s next report to go out under our own brand.',
      },
    ],
    [
      cast.acmeAdmin,
      1,
      'open',
      {
        issue_type: 'false_positive',
        summary: 'A finding on a server that we have retired',
        description:
          'The host was switched off last week.\nCould you check it again before Friday’s review?',
      },
    ],
  ];
  for (const [userUuid, daysAgo, status, input] of requests) {
    const then = { ...scope, happensAt: addDays(now(), -daysAgo) };
    const { uuid } = await addRequest({ ...then, actor: { ...scope.actor, userUuid } }, input);
    await changeStatus(then, uuid, status);
  }
}
