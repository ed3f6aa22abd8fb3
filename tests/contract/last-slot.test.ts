import { expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { addPartner, FULL, licenceOf, setAddon, setBlocks, twentyAtOnce } from './support/commerce';
import { dataOf, outcomeOf, totalOf } from './support/replies';
import { invitee } from './support/sign-in';

async function expectOneAdmitted(request: (index: number) => Parameters<typeof outcomeOf>[0]) {
  const outcomes = await twentyAtOnce((index) => outcomeOf(request(index)));
  expect(outcomes.sort()).toEqual([expect.stringMatching(/^20[01]$/), ...Array(19).fill(FULL)]);
}

// The embedded database has one connection, so nothing can race on it.
describeDemo(
  'twenty requests at once for the last slot',
  (demo) => {
    /** A partner with one block to spare, and twenty members that have none. */
    async function crowdedPartner() {
      const partner = await addPartner(demo, { license_limits: { user_limit: 50 } });
      const members = await twentyAtOnce(() =>
        dataOf(partner.admin.post('/v1/companies', { name: 'Member', license: 'free' })),
      );
      return { ...partner, members };
    }

    it('admit one user', async () => {
      const { admin } = await addCompany(demo, { license: 'free' });
      await expectOneAdmitted(() => admin.post('/v1/users', invitee(['standardUser'])));
      expect(await totalOf(admin, '/v1/users')).toBe(2);
    });

    it('admit one domain', async () => {
      const { admin } = await addCompany(demo, { license: 'free', is_active: false });
      await expectOneAdmitted((index) =>
        admin.post('/v1/profiles/domains', { value: `d${index}.example` }),
      );
      expect(await totalOf(admin, '/v1/profiles/domains')).toBe(1);
    });

    it('admit one company', async () => {
      const { admin } = await addPartner(demo, { license_limits: { company_limit: 2 } });
      await expectOneAdmitted(() => admin.post('/v1/companies', { name: 'Member' }));
      expect(await totalOf(admin, '/v1/companies')).toBe(2);
    });

    it('admit one block, whether for a member or for a new company', async () => {
      const { admin, uuid, members } = await crowdedPartner();
      await expectOneAdmitted((index) =>
        index % 2
          ? setBlocks(admin, members[index].uuid, 1)
          : admin.post('/v1/companies', { name: 'New' }),
      );
      expect((await licenceOf(admin, uuid)).pool).toEqual({
        total: 2,
        handed_out: 1,
        available: 0,
      });
      expect(await totalOf(admin, '/v1/companies?license=pro')).toBe(1);
    });

    it("admit one taker of a partner's add-on", async () => {
      const { admin, uuid, members } = await crowdedPartner();
      await dataOf(setAddon(demo.staff, uuid, 'takedown', 1));
      await expectOneAdmitted((index) => setAddon(admin, members[index].uuid, 'takedown', 1));
      expect((await licenceOf(admin, uuid)).addons.takedown).toBe(0);
    });

    it('admit one takedown', async () => {
      const { admin, uuid } = await addCompany(demo);
      await dataOf(setAddon(demo.staff, uuid, 'takedown', 1));
      await expectOneAdmitted((index) =>
        admin.post('/v1/takedowns', { url: `h${index}.hostile.example` }),
      );
      expect(await totalOf(admin, '/v1/takedowns')).toBe(1);
    });
  },
  ['postgres'],
);
