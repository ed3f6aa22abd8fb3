import { sql } from 'kysely';
import { widen, type Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import { addDays, dayOf, now } from '../../platform/time';
import { setAddon } from '../licences/addons';
import { caseFileOf } from '../takedowns/case-file';
import { recordEvidence } from '../takedowns/evidence/recording';
import { recordLiveness } from '../takedowns/liveness/recording';
import type { Liveness } from '../takedowns/liveness/verdict';
import { sendNotice } from '../takedowns/notices/sending';
import { updateTakedown } from '../takedowns/progress';
import { getTakedown } from '../takedowns/queries';
import { lockTakedown, saveTakedown } from '../takedowns/records';
import { requestForRisk, requestTakedown } from '../takedowns/requests';
import { TAKEDOWN_OF_RISK } from '../takedowns/risk-columns';
import { PARTIES, type StoredTakedown } from '../takedowns/tables';
import type { Cast } from './cast';
import { inventEvidence } from './takedown-evidence';

const SIGHTS = {
  online: { isLive: true, status: 'serving', note: 'It serves a page that asks for a password.' },
  mail: { isLive: true, status: 'mail_only', note: 'It shows no site, but still takes mail.' },
  suspended: { isLive: false, status: 'suspended', note: 'It shows a suspension page.' },
  gone: { isLive: false, status: 'no_address', note: 'Its name no longer leads to a server.' },
  silent: { isLive: null, status: 'unknown', note: 'The site did not answer in time.' },
} satisfies Record<string, Liveness>;

type Step = keyof typeof SIGHTS | 'registrar' | 'host' | 'finish';

interface Story {
  url: string;
  /** Takes the place of `url` where Acme has a look-alike risk of this type. */
  riskType?: 'suspicious-website' | 'typo-squatting-mx';
  address?: string;
  daysOld?: number;
  requestedDaysAgo: number;
  colour?: string;
  note?: string;
  steps: Step[];
}

const STORIES: Story[] = [
  {
    url: 'https://acme-payroll.example/',
    requestedDaysAgo: 17,
    colour: '#0f766e',
    steps: ['online', 'registrar', 'gone', 'finish'],
  },
  {
    url: 'https://acme-helpdesk.example/reset',
    requestedDaysAgo: 11,
    colour: '#7c3aed',
    steps: ['online', 'host', 'suspended', 'finish', 'online'],
  },
  {
    url: 'https://acme-sso.example/login',
    riskType: 'suspicious-website',
    address: '203.0.113.200',
    daysOld: 5,
    requestedDaysAgo: 2.8,
    colour: '#1d4ed8',
    note: 'Three people in finance were sent a link to this page.',
    steps: ['online', 'registrar', 'host'],
  },
  {
    url: 'https://acme-rewards.example/claim',
    requestedDaysAgo: 2,
    colour: '#b45309',
    steps: ['online', 'host', 'suspended'],
  },
  {
    url: 'https://acme-invoices.example/',
    riskType: 'typo-squatting-mx',
    daysOld: 12,
    requestedDaysAgo: 0.8,
    note: 'A supplier had a false invoice from this domain.',
    steps: ['mail'],
  },
  {
    url: 'https://acme-parcels.example/track',
    requestedDaysAgo: 0.1,
    colour: '#be123c',
    steps: ['silent'],
  },
];

async function request(scope: Scope, companyUuid: string, story: Story): Promise<StoredTakedown> {
  const notes = {
    additional_information: story.note ? [{ label: 'Notes', value: story.note }] : [],
  };
  const risk =
    story.riskType &&
    (await scope.db
      .selectFrom('risks')
      .select('uuid')
      .where('company_uuid', '=', companyUuid)
      .where(
        sql<boolean>`risk_type_uuid = (select uuid from risk_types where key = ${story.riskType})`,
      )
      .where('status', '=', 'open')
      .where(sql<boolean>`${TAKEDOWN_OF_RISK} is null`)
      .orderBy('number')
      .executeTakeFirst());
  return risk
    ? requestForRisk(scope, risk.uuid, notes)
    : requestTakedown(scope, { ...notes, company_uuid: companyUuid, url: story.url });
}

async function act(system: Scope, cast: Cast, uuid: string, step: Step): Promise<void> {
  const byStaff = step === 'finish' || step === 'registrar' || step === 'host';
  const scope = await widen(system, { userUuid: byStaff ? cast.staff : null });
  if (step === 'finish') return updateTakedown(scope, uuid, { status: 'finished' });
  if (step === 'registrar' || step === 'host') {
    const { drafts } = await caseFileOf(scope, await getTakedown(scope, uuid));
    await sendNotice(
      scope,
      uuid,
      found(
        drafts.find(({ party }) => party === step),
        'Draft',
      ),
    );
    return undefined;
  }
  await recordLiveness(scope, found(await lockTakedown(scope, uuid), 'Takedown'), SIGHTS[step]);
  return undefined;
}

/** A story's steps are spread evenly. */
function timeAfter({ requestedDaysAgo, steps }: Story, stepsBefore: number): string {
  return addDays(now(), -requestedDaysAgo * (1 - stepsBefore / steps.length));
}

/** When it was requested or, given some, when the first of those steps was. */
function timeOf(story: Story, ...anyOf: Step[]): string {
  return timeAfter(
    story,
    Math.max(
      0,
      story.steps.findIndex((step) => anyOf.includes(step)),
    ),
  );
}

/** The services stamp each step with the present, and a story takes days. */
async function backdate(scope: Scope, { uuid }: StoredTakedown, story: Story): Promise<void> {
  const takedown = found(await lockTakedown(scope, uuid), 'Takedown');
  const lastStepAt = timeAfter(story, story.steps.length - 1);
  await saveTakedown(scope, takedown, {
    created_at: timeOf(story),
    started_at: takedown.started_at && timeOf(story, ...PARTIES),
    finished_at: takedown.finished_at && timeOf(story, 'finish'),
    came_back_at: takedown.came_back_at && lastStepAt,
    checked_at: addDays(now(), -story.steps.length / 144),
    updated_at: lastStepAt,
  });
  for (const party of PARTIES) {
    await scope.db
      .updateTable('takedown_notices')
      .set({ created_at: timeOf(story, party) })
      .where('takedown_uuid', '=', uuid)
      .where('party', '=', party)
      .execute();
  }
}

/** Acme's takedowns, at every stage, with evidence that is invented. */
export async function seedTakedowns(system: Scope, cast: Cast): Promise<void> {
  const { acme, globex, northwind } = cast.companies;
  const staff = await widen(system, { userUuid: cast.staff });
  for (const [companyUuid, quantity] of [
    [acme, 10],
    [globex, 5],
    [northwind, 2],
  ] as const) {
    await setAddon(staff, { company_uuid: companyUuid, label: 'takedown', quantity });
  }
  for (const [index, story] of STORIES.entries()) {
    const atFirst = { ...system, happensAt: timeOf(story) };
    const requested = await request(
      await widen(atFirst, { userUuid: cast.acmeAdmin }),
      acme,
      story,
    );
    const scope = await widen(atFirst, { userUuid: null });
    const site = {
      url: requested.url,
      colour: story.colour,
      address: story.address ?? `203.0.113.${220 + index}`,
      registeredOn: dayOf(addDays(now(), -(story.daysOld ?? 20 + index))),
    };
    const gathering = await saveTakedown(scope, requested, { evidence_run: 1 });
    await recordEvidence(scope, gathering, await inventEvidence(site, timeOf(story)));
    for (const [stepsBefore, step] of story.steps.entries()) {
      await act(
        { ...system, happensAt: timeAfter(story, stepsBefore) },
        cast,
        requested.uuid,
        step,
      );
    }
    await backdate(scope, requested, story);
  }
  await widen(system, {});
}
