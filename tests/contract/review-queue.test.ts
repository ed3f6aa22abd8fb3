import { expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { bellOf } from './support/alerts';
import { dataOf, graphOf, namesIn, outcomeOf, uuidsIn } from './support/replies';
import { raiseUncertain } from './support/sightings';

describeDemo('the review queue', (demo) => {
  const queue = (filter = 'status=pending') =>
    demo.staff.read(`/v1/review-queue?sort_by=name&${filter}`);
  const decide = (uuids: string[], decision: string) =>
    demo.staff.put('/v1/review-queue', { uuids, decision });

  it('rejects, returns and approves risks, assets and supplier findings together', async () => {
    const waiting = await queue();
    expect(waiting.map(({ kind, name }) => `${kind}: ${name}`).sort()).toEqual([
      'asset: acme-partners.example',
      'asset: s3://campaign-files.example',
      'risk: Named on a ransomware leak site',
      'supplier_finding: Data breach',
    ]);
    expect(waiting.find(({ name }) => name === 'acme-partners.example').evidence).toEqual([
      { label: 'Found from', value: 'portal.acme.example' },
      { label: 'Seen', value: 'The certificate of portal.acme.example also names it.' },
    ]);
    const uuids = uuidsIn(waiting);
    expect(await outcomeOf(decide(uuids, 'unreject'))).toBe('409 CONFLICT');
    expect(await dataOf(decide(uuids, 'reject'))).toEqual({ count: 4 });
    expect(await queue()).toEqual([]);
    expect(uuidsIn(await queue('status=rejected'))).toEqual(uuids);
    await dataOf(decide(uuids, 'unreject'));
    expect(uuidsIn(await queue())).toEqual(uuids);

    await dataOf(decide(uuids, 'approve'));
    expect(await queue('')).toEqual([]);
    const stored = await rowsOf(
      demo,
      `select review from risks where uuid = any($1)
      union all select standing from assets where uuid = any($1)
      union all select review from supplier_findings where uuid = any($1)`,
      [uuids],
    );
    expect(stored.map(({ review }) => review)).toEqual([
      'approved',
      'in_scope',
      'in_scope',
      'approved',
    ]);
  });

  it('publishes, scores and tells only on approval, and keeps a rejection when it is seen again', async () => {
    const { uuid, admin } = await addCompany(demo);
    const [real, wrong] = [
      await raiseUncertain(demo, uuid, 'Real'),
      await raiseUncertain(demo, uuid, 'Wrong'),
    ];
    expect(await admin.read('/v1/risks')).toEqual([]);
    expect(await bellOf(demo, admin)).toEqual([]);
    const { client: consultant } = await addUser(demo, null, 'consultant');
    const opened = [demo.staff, consultant, admin].map(async (client) => {
      const query = `{ risk(uuid: "${real}") { isPublished } }`;
      return (await graphOf(client, query)).risk;
    });
    expect(await Promise.all(opened)).toEqual([{ isPublished: false }, null, null]);
    await dataOf(demo.staff.post(`/v1/review-queue/${real}/approve`));
    await dataOf(demo.staff.post(`/v1/review-queue/${wrong}/reject`));
    await raiseUncertain(demo, uuid, 'Wrong');
    expect(namesIn(await admin.read('/v1/risks'))).toEqual(['Real']);
    expect((await admin.read('/v1/risks-overview')).score).toBe(300);
    expect(await bellOf(demo, admin)).toEqual(['new: Real']);
    expect(await queue(`company_uuid=${uuid}`)).toMatchObject([
      { name: 'Wrong', status: 'rejected' },
    ]);
  });

  it('changes nothing when somebody else has decided on one of them', async () => {
    const { uuid } = await addCompany(demo);
    const uuids = [
      await raiseUncertain(demo, uuid, 'First'),
      await raiseUncertain(demo, uuid, 'Second'),
    ];
    await dataOf(decide([uuids[0]], 'approve'));
    const { status, body } = await decide(uuids, 'reject');
    expect([status, body.message]).toEqual([
      404,
      expect.stringContaining('1 of the 2 are not in the review queue'),
    ]);
    expect(await queue(`company_uuid=${uuid}`)).toMatchObject([
      { name: 'Second', status: 'pending' },
    ]);

    await dataOf(decide([uuids[1]], 'reject'));
    const stale = { uuids: [uuids[1]], decision: 'approve', expected_status: 'pending' };
    expect((await demo.staff.put('/v1/review-queue', stale)).body.message).toBe(
      'Somebody else has rejected “Second”, so nothing was changed.',
    );

    const { client: consultant } = await addUser(demo, null, 'consultant');
    expect(await outcomeOf(consultant.post(`/v1/review-queue/${uuids[1]}/approve`))).toBe(
      '403 FORBIDDEN',
    );
    await dataOf(demo.staff.delete(`/v1/companies/${uuid}`));
    expect(await queue('search=Second')).toEqual([]);
  });
});
