import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { rowsOf } from '../accounts';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const PICTURE = await sharp({
  create: { width: 16, height: 16, channels: 3, background: 'teal' },
})
  .png()
  .toBuffer();

export const people: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    const add = (path: string, body: object) => dataOf(admin.post(`/v1/${path}`, body));
    const addPerson = (role: string) =>
      add('people', { name: `${label} ${role}`, emails: [`${role}@${label}.example`] });
    await rowsOf(
      demo,
      `update companies set licence_limits = licence_limits || '{"vip_profile_limit": 100}'
      where uuid = $1`,
      [company],
    );
    const colleague = await addPerson('colleague');
    await dataOf(admin.delete(`/v1/people/${(await addPerson('leaver')).uuid}`));
    const vip = await addPerson('director');
    const { uuid: profile } = await add('vip-profiles', { person_uuid: vip.uuid });
    const own = `vip-profiles/${profile}`;
    await dataOf(admin.upload(`/v1/${own}/image`, PICTURE));
    const [type] = await admin.read('/v1/risk-types');
    const entry = { name: `${label} rumour`, status: 'open', severity_uuid: 'low' };
    const about = { primary_tag_uuid: type.uuid, person_uuid: vip.uuid };
    const [login] = await rowsOf(
      demo,
      `insert into users (company_uuid, email, first_name, last_name, is_customer, roles)
      values ($1, $2, $3, 'Login', true, '{standardUser}') returning uuid`,
      [company, `${randomUUID()}@test.example`, label],
    );
    return {
      colleague: colleague.uuid,
      email: colleague.emails[0].uuid,
      login: login.uuid,
      vip: profile,
      vipProfile: profile,
      vipRecord: (await add('intelligence', { ...entry, ...about })).uuid,
      vipMessage: (await add(`${own}/comments`, { comment: label })).uuid,
      vipSetting: (await add(`${own}/settings`, { type: 'notes', value: label })).uuid,
    };
  },
  collections: {
    emails: 'email',
    people: 'person',
    'vip-profiles': 'vipProfile',
    'vip-profile-records': 'vipRecord',
    'vip-profile-settings': 'vipSetting',
  },
  batches: {
    'company-people': 'person',
    'company-vip-profiles': 'vipProfile',
    'person-risks': 'intelligence',
    'vip-comments': 'vipMessage',
  },
  references: { email_uuids: 'email', vip_profile_uuid: 'vipProfile' },
  exceptions: {
    'GET /v1/vip-profiles/{uuid}/comments uuids': 'vipMessage',
    'GET /v1/vip-profiles/{uuid}/records uuids': 'vipRecord',
    'POST /v1/people/combine uuids': 'colleague',
    'POST /v1/vip-profiles/{uuid}/unguard risk_uuids': 'vipRecord',
    'PUT /v1/users/{uuid}/vip-profile uuid': 'login',
  },
  newValues: { '/v1/vip-profiles/{uuid}/settings': randomUUID },
  files: {
    '/v1/people/csv': 'Name,Email\nSwept,swept@swept.example\n',
    '/v1/vip-profiles/{uuid}/image': PICTURE,
  },
  idTypes: {
    personId: 'Person',
    keptId: 'Person',
    emailId: 'EmailAddress',
    emailIds: 'EmailAddress',
    userId: 'User',
    vipProfileId: 'VipProfile',
    settingId: 'VipSetting',
  },
};
