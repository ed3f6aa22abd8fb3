import { SYSTEM } from '../../api/platform/access/actor';
import { expect, it } from 'vitest';
import { Client } from '../harness/client';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { dataOf, graphOf, namesIn, outcomeOf } from './support/replies';

describeDemo('terms', (demo) => {
  const publish = (fields: object) =>
    dataOf(demo.staff.post('/v1/terms', { content: 'Some text', ...fields }));

  it('block nothing until one is published, and then scans until each version is accepted', async () => {
    const { admin, uuid } = await addCompany(demo);
    const info = () => admin.read(`/v1/companies/${uuid}/terms-info`);
    const accept = (...terms) =>
      admin.post('/v1/terms/accept', { term_uuids: terms.map((term) => term.uuid) });
    expect(await admin.read('/v1/terms')).toEqual([]);
    await publish({ name: 'Notice', is_default: false });
    expect(await info()).toEqual({ terms_accepted: true, terms_disabled: false, acceptances: [] });

    const first = await publish({ name: 'Master Services Agreement' });
    const privacy = await publish({ name: 'Privacy', category: 'policies' });
    expect((await admin.post('/v1/scans', {})).body.message).toBe('Terms not accepted.');
    const newcomer = await addCompany(demo);
    expect(await newcomer.admin.read('/v1/companies')).toMatchObject([{ terms_accepted: false }]);
    expect(await demo.acmeAdmin.read('/v1/companies')).toMatchObject([{ terms_accepted: true }]);
    expect((await accept(first)).body.message).toBe('You must accept all policies to continue.');
    expect(await dataOf(accept(first, privacy))).toMatchObject({
      terms_accepted: true,
      acceptances: [{ user_name: 'Test accountAdmin' }, {}],
    });

    const second = await publish({ name: first.name, replaces_uuid: first.uuid });
    expect(second).toMatchObject({ slug: 'master-services-agreement', version: 2 });
    expect(
      await outcomeOf(
        demo.staff.post('/v1/terms', { name: 'Late', content: 'x', replaces_uuid: first.uuid }),
      ),
    ).toBe('409 CONFLICT');
    expect([(await info()).terms_accepted, await outcomeOf(accept(first, privacy))]).toEqual([
      false,
      '422 INVALID',
    ]);
    expect((await dataOf(accept(second))).acceptances).toHaveLength(3);
    expect(namesIn(await admin.read('/v1/terms'))).toEqual([first.name, 'Notice', 'Privacy']);
    await expect(
      demo.services.transact(SYSTEM, ({ db }) =>
        db.updateTable('app_document_versions').set({ content: 'x' }).execute(),
      ),
    ).rejects.toMatchObject({ code: '42501' });

    const exempt = (by: Client) =>
      outcomeOf(by.put(`/v1/companies/${newcomer.uuid}/terms-info`, { terms_disabled: true }));
    expect([await exempt(newcomer.admin), await exempt(demo.staff)]).toEqual([
      '403 FORBIDDEN',
      '200',
    ]);
    expect(
      (await graphOf(newcomer.admin, '{ viewer { company { hasPendingTerms } } }')).viewer.company
        .hasPendingTerms,
    ).toBe(false);
    for (const term of [second, privacy]) await dataOf(demo.staff.delete(`/v1/terms/${term.uuid}`));
    expect(await newcomer.admin.read('/v1/companies')).toMatchObject([{ terms_accepted: true }]);
  });
});
