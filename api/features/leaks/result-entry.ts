import { requireUser } from '../../platform/access/actor';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { introduce } from '../../platform/events';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { requireCompany } from '../companies/selection';
import { builtInRiskTypes } from '../risk-types/queries';
import { requireUnguarded } from '../risks/guards';
import { createEntry, isManual, requireEntries, updateEntry } from '../risks/manual';
import type { StoredRisk } from '../risks/tables';
import { lockRisks } from '../risks/triage';
import { checklistOf } from './checklist';
import type { MatchFinding } from './findings';
import { interestsIn, type Interest } from './interests';
import { RESULT_TYPES } from './result-drafts';
import { mergeLogins, resultRow } from './result-rows';
import type { ResultFields } from './schemas';
import { saveResults, storedResults } from './storage';
import type { ReportedResult, StoredResult } from './tables';

const kind = 'Dark Web Search Result';
const NO_FILING = { name: '', description: '', bucket: '', access_level: '', xscore: null };

async function requireTerm(
  { db }: Scope,
  companyUuid: string,
  termUuid: string,
  vipUuid?: string | null,
): Promise<Interest> {
  const term = await db
    .selectFrom('search_terms as terms')
    .leftJoin('vip_profiles as vip', 'vip.uuid', 'terms.vip_profile_uuid')
    .select(['label', 'vip_profile_uuid', 'person_uuid'])
    .where('terms.company_uuid', '=', companyUuid)
    .where('terms.uuid', '=', termUuid)
    .executeTakeFirst();
  if (!term) throw invalid('search_term_uuid', "That is not one of this company's search terms.");
  const person = term.person_uuid ? { uuid: term.person_uuid, isGuarded: true } : null;
  if (!vipUuid || vipUuid === term.vip_profile_uuid) return { label: term.label, termUuid, person };
  if (person) throw invalid('vip_profile_uuid', "The search term is another VIP's.");
  const vip = await db
    .selectFrom('vip_profiles')
    .select('person_uuid')
    .where('company_uuid', '=', companyUuid)
    .where('uuid', '=', vipUuid)
    .executeTakeFirst();
  if (!vip) throw invalid('vip_profile_uuid', "That is not one of this company's VIPs.");
  return { label: term.label, termUuid, person: { uuid: vip.person_uuid, isGuarded: false } };
}

/** What was typed, masked and sealed by the same rules as what a provider reports. */
async function rowOf(
  scope: Scope,
  own: Pick<ReportedResult, 'risk_uuid' | 'company_uuid' | 'provider'>,
  interest: Interest,
  { url, sample = '' }: Partial<ResultFields>,
): Promise<ReportedResult> {
  const item = { id: '', term: null, date: null, filing: NO_FILING };
  const finding: MatchFinding = { ...item, type: 'match', url: url ?? null, sample };
  const interests = await pastGuards(scope, (past) =>
    interestsIn(past, own.company_uuid, [finding]),
  );
  const share = { interest, logins: [] };
  return { ...resultRow(scope, { finding, share, interests }, own), other: null };
}

export async function createResult(caller: Scope, fields: ResultFields): Promise<string> {
  const companyUuid = await requireCompany(caller, fields.company_uuid);
  await requireEntries(caller, companyUuid);
  await lockInventory(caller, companyUuid);
  const { status, severity_uuid, researcher_comment, search_term_uuid: termUuid } = fields;
  const interest = await requireTerm(caller, companyUuid, termUuid, fields.vip_profile_uuid);
  const { riskType, name, ...writeUp } = RESULT_TYPES.match;
  return pastGuards(caller, async (scope) => {
    const riskUuid = await createEntry(
      scope,
      kind,
      { company_uuid: companyUuid, status, severity_uuid },
      {
        name,
        risk_type_uuid: (await builtInRiskTypes(scope))(riskType),
        subject: interest.label,
        person_uuid: interest.person?.uuid,
        isGuarded: interest.person?.isGuarded,
        writeUp: { ...writeUp, researcher_comment },
      },
    );
    const own = { risk_uuid: riskUuid, company_uuid: companyUuid, provider: fields.source ?? '' };
    await saveResults(scope, [await rowOf(scope, own, interest, fields)]);
    return riskUuid;
  });
}

async function lockResult(
  scope: Scope,
  uuid: string,
): Promise<{ risk: StoredRisk; row: StoredResult }> {
  const risk = found((await lockRisks(scope, [uuid], kind))[0], kind);
  requireUnguarded(scope.actor, risk);
  return { risk, row: found((await storedResults(scope, [uuid])).get(uuid), kind) };
}

export async function updateResult(
  scope: Scope,
  uuid: string,
  fields: Partial<ResultFields>,
): Promise<void> {
  const { risk, row } = await lockResult(scope, uuid);
  const { status, severity_uuid, researcher_comment, search_term_uuid: termUuid } = fields;
  const isMoved = termUuid !== undefined && termUuid !== row.term_uuid;
  const interest = isMoved
    ? await requireTerm(scope, risk.company_uuid, termUuid)
    : { label: row.term_label, termUuid: row.term_uuid, person: null };
  if (isMoved && (!isManual(risk) || risk.guard === 'on'))
    throw invalid('search_term_uuid', 'Its term identifies this result, so it is fixed.');
  if (interest.person)
    throw invalid('search_term_uuid', "That is a VIP's term. Add the result as a new risk.");
  // What is passed here is audited, so the link and the sample stay out of it.
  await updateEntry(
    scope,
    { kind, uuid },
    { status, severity_uuid },
    {
      ...(isMoved && { subject: interest.label, person_uuid: risk.person_uuid }),
      writeUp: { researcher_comment },
    },
  );

  const sample = fields.sample === row.sample ? undefined : fields.sample;
  const own = { risk_uuid: uuid, company_uuid: risk.company_uuid, provider: row.provider };
  const typed = await rowOf(scope, own, interest, { url: fields.url, sample });
  const content = {
    url: typed.url ?? row.url,
    sample: sample === undefined ? row.sample : typed.sample,
  };
  const isJudgedAnew = content.url !== row.url || content.sample !== row.sample;
  const changed: StoredResult = {
    ...row,
    ...content,
    ...(isJudgedAnew && { ai_verdict: null, ai_attempts: 0, analyst_verdict: null }),
    provider: fields.source ?? row.provider,
    term_uuid: interest.termUuid,
    term_label: interest.label,
    logins: mergeLogins(row.logins, typed.logins),
  };
  await saveResults(scope, [changed]);
}

/** An analyst's verdict stands beside the model's, and outranks it. Null withdraws it. */
export async function judgeResult(
  scope: Scope,
  uuid: string,
  { is_safe: isSafe, note = '' }: { is_safe: boolean | null; note?: string },
): Promise<void> {
  const { company_uuid: companyUuid } = (await lockResult(scope, uuid)).risk;
  const userUuid = requireUser(scope.actor);
  await introduce(scope.db, companyUuid, userUuid);
  const verdict =
    isSafe === null ? null : json({ is_safe: isSafe, note, user_uuid: userUuid, at: now() });
  await scope.db
    .updateTable('dark_web_results')
    .set({ analyst_verdict: verdict })
    .where('risk_uuid', '=', uuid)
    .execute();
  const changes = { is_safe: isSafe };
  await audit(scope, { companyUuid, action: 'risk.judged', subjectUuids: [uuid], changes });
}

export async function tickStep(
  scope: Scope,
  uuid: string,
  { step, is_done: isDone }: { step: string; is_done: boolean },
): Promise<void> {
  const { row } = await lockResult(scope, uuid);
  if (!checklistOf(row).some(({ key }) => key === step))
    throw invalid('step', "That is not a step of this result's checklist.");
  const others = row.done_steps.filter((key) => key !== step);
  await scope.db
    .updateTable('dark_web_results')
    .set({ done_steps: isDone ? [...others, step] : others })
    .where('risk_uuid', '=', uuid)
    .execute();
}
