import { expect, it } from 'vitest';
import { CLOSING_WORDS } from '../../api/features/conversations/turns';
import { desk } from '../../api/platform/database/migrations/0034-desk';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { bellOf, findings } from './support/alerts';
import { credential, workplace } from './support/people';
import { dataOf, outcomeOf } from './support/replies';
import { raiseUncertain } from './support/sightings';

describeDemo('conversations with the research team', (demo) => {
  const listed = async (company: string) =>
    (await demo.staff.read(`/v1/conversations?company_uuid=${company}`)).map(
      (row) => `${row.is_internal ? 'internal ' : ''}${row.status}: ${row.comment}`,
    );

  async function companyWithRisks(count = 1) {
    const company = await addCompany(demo);
    await company.admin.importFile(findings(count));
    const risks = await company.admin.read('/v1/risks?sort_by=name');
    const threads = risks.map(({ uuid }) => `/v1/risks/${uuid}/comments`);
    const comments = async (client) =>
      (await bellOf(demo, client)).filter((line) => line.startsWith('commented'));
    return { ...company, threads, thread: threads[0], comments };
  }

  it('follows a question through its answer and its closing, and opens it again', async () => {
    const { uuid, admin, thread, comments } = await companyWithRisks();
    await dataOf(admin.post(thread, { comment: 'For my colleagues', notify: false }));
    expect(await listed(uuid)).toEqual([]);
    expect(await outcomeOf(demo.staff.post(`${thread}/close`, {}))).toBe('409 CONFLICT');

    await dataOf(admin.post(thread, { comment: 'Is it real?' }));
    await dataOf(demo.staff.post(thread, { comment: 'Check it', is_internal: true }));
    expect(await listed(uuid)).toEqual(['waiting: Is it real?']);
    const answer = await dataOf(demo.staff.post(thread, { comment: 'It is.' }));
    expect(await listed(uuid)).toEqual(['answered: It is.']);
    expect(await comments(admin)).toHaveLength(1);

    expect(await outcomeOf(admin.post(`${thread}/close`, {}))).toBe('403 FORBIDDEN');
    const closing = await dataOf(demo.staff.post(`${thread}/close`, {}));
    expect((await admin.read(thread))[0]).toMatchObject({ comment: CLOSING_WORDS, notify: false });
    expect(await listed(uuid)).toEqual([`closed: ${CLOSING_WORDS}`]);
    expect(await comments(admin)).toHaveLength(1);
    expect(await outcomeOf(demo.staff.post(`${thread}/close`, {}))).toBe('409 CONFLICT');

    for (const line of [closing, answer])
      await dataOf(demo.staff.delete(`/v1/comments/${line.uuid}`));
    expect(await listed(uuid)).toEqual(['waiting: Is it real?']);
  });

  it("keeps staff's question apart from the customer's, and tells the asker of its answer", async () => {
    const { uuid, admin, adminUuid, thread, comments } = await companyWithRisks();
    await dataOf(
      admin.put('/v1/risks', { uuids: [thread.split('/')[3]], assigned_uuid: adminUuid }),
    );
    const { client: asker } = await addUser(demo, null, 'consultant');
    const before = (await comments(demo.staff)).length;
    const question = { comment: 'Can we reproduce it?', is_question: true };
    expect(await outcomeOf(admin.post(thread, question))).toBe('403 FORBIDDEN');
    await dataOf(asker.post(thread, question));
    await dataOf(asker.post(thread, { comment: 'On port 443.', is_internal: true }));
    expect(await comments(demo.staff)).toHaveLength(before + 1);
    await dataOf(admin.post(thread, { comment: 'Any news?' }));
    expect(await listed(uuid)).toEqual([
      'internal waiting: Can we reproduce it?',
      'waiting: Any news?',
    ]);

    const told = (await comments(asker)).length;
    await dataOf(demo.staff.post(thread, { comment: 'We can.', is_internal: true }));
    expect(await listed(uuid)).toEqual(['waiting: Any news?', 'internal answered: We can.']);
    expect(await comments(asker)).toHaveLength(told + 1);
    await dataOf(asker.post(`${thread}/close`, { is_internal: true }));
    expect((await admin.read(thread)).map(({ comment }) => comment)).toEqual(['Any news?']);
    expect(await comments(admin)).toEqual([]);
  });

  it('thanks the customer once when two close it together', async () => {
    const { admin, thread } = await companyWithRisks();
    await dataOf(admin.post(thread, { comment: 'Is it real?' }));
    const closings = [1, 2, 3].map(() => outcomeOf(demo.staff.post(`${thread}/close`, {})));
    expect((await Promise.all(closings)).sort()).toEqual(['201', '409 CONFLICT', '409 CONFLICT']);
  });

  it('lists nothing that its reader could not read in its own place', async () => {
    const place = await workplace(demo);
    const person = await place.addPerson('Chief', 'chief@work.example', 'chief@home.example');
    await place.leak(credential('chief@home.example', 'Forum'));
    const { vip, profile } = await place.promote(person);
    const [guarded] = await place.risksOf(person, vip);
    expect(guarded.is_guarded).toBe(true);
    const aside = vip.post(`/v1/risks/${guarded.uuid}/comments`, { comment: 'Private' });
    expect(await dataOf(aside)).toMatchObject({ notify: false });
    await dataOf(vip.post(`${profile}/comments`, { comment: 'Is this me?' }));
    const uncertain = await raiseUncertain(demo, place.uuid, 'Namesake');
    await dataOf(
      demo.staff.post(`/v1/risks/${uncertain}/comments`, { comment: 'Theirs?', is_question: true }),
    );
    await rowsOf(
      demo,
      `insert into roles (name, reach, permissions) values ('triager', 'all', '[{"resource":"risks","action":"viewAny"}]')`,
    );
    const seenBy = async (role: string) => {
      const { client } = await addUser(demo, null, role);
      const rows = await client.read(`/v1/conversations?company_uuid=${place.uuid}`);
      return rows.map(({ comment }) => comment);
    };
    expect(await seenBy('superAdmin')).toEqual(['Is this me?', 'Theirs?']);
    expect(await seenBy('consultant')).toEqual(['Is this me?']);
    expect(await seenBy('triager')).toEqual([]);
  });

  it('puts the longest wait first, and leaves out an archived company', async () => {
    const { uuid, admin, threads } = await companyWithRisks(4);
    for (const [index, thread] of threads.entries())
      await dataOf((index % 2 ? admin : demo.staff).post(thread, { comment: `Line ${index}` }));
    expect(await listed(uuid)).toEqual([
      'waiting: Line 1',
      'waiting: Line 3',
      'answered: Line 2',
      'answered: Line 0',
    ]);
    await dataOf(demo.staff.delete(`/v1/companies/${uuid}`));
    expect(await demo.staff.read('/v1/conversations?search=Line+')).toEqual([]);
  });

  it("tracks a VIP's messages, and mails the VIP once for an answer, without its words", async () => {
    const place = await workplace(demo);
    const { vip, login, profile } = await place.promote(
      await place.addPerson('Chief', 'chief@work.example'),
    );
    const asked = await dataOf(vip.post(`${profile}/comments`, { comment: 'Is this me?' }));
    const silent = { comment: 'Looking into it.', notify: false };
    const noted = await dataOf(demo.staff.post(`${profile}/comments`, silent));
    expect([asked.notify, noted.notify]).toEqual([true, false]);
    expect(await demo.staff.read(`/v1/conversations?company_uuid=${place.uuid}`)).toMatchObject([
      { commentable_type: 'vip-profiles', subject: 'Chief', status: 'waiting' },
    ]);
    for (const comment of ['A namesake.', 'A namesake, abroad.'])
      await dataOf(demo.staff.post(`${profile}/comments`, { comment }));
    expect(await outcomeOf(place.admin.post(`${profile}/comments/close`))).toBe('403 FORBIDDEN');
    await dataOf(demo.staff.post(`${profile}/comments/close`));
    expect(await listed(place.uuid)).toEqual([`closed: ${CLOSING_WORDS}`]);
    const mails = (await rowsOf(demo, 'select mails::text as whole from mails')).filter(
      ({ whole }) => whole.includes(login.email) && whole.includes('has written to you'),
    );
    expect(mails).toHaveLength(1);
    expect(mails[0].whole).not.toContain('namesake');
  });

  it('finds the conversations of an installation from before it had any', async () => {
    const place = await workplace(demo);
    const { vip, profile } = await place.promote(await place.addPerson('Old', 'old@work.example'));
    await place.admin.importFile(findings(3));
    const risks = await place.admin.read('/v1/risks');
    for (const [client, risk, line] of [
      [place.admin, 0, { comment: 'Asked' }],
      [demo.staff, 0, { comment: 'Noted', is_internal: true }],
      [place.admin, 1, { comment: 'Asked too' }],
      [demo.staff, 1, { comment: 'Replied', notify: false }],
      [place.admin, 2, { comment: 'Among colleagues', notify: false }],
    ])
      await dataOf(client.post(`/v1/risks/${risks[risk].uuid}/comments`, line));
    await dataOf(vip.post(`${profile}/comments`, { comment: 'Help' }));
    await dataOf(demo.staff.post(`${profile}/unguard`, {}));
    await demo.services.database.pool.query(`alter table comments drop leaves;
      alter table vip_messages drop leaves; drop index assets_pending, supplier_findings_unpublished; ${desk}`);
    expect(await listed(place.uuid)).toEqual([
      'waiting: Asked',
      'waiting: Help',
      'answered: Replied',
    ]);
  });
});
