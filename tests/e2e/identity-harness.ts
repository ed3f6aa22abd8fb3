import type { Page } from '@playwright/test';
import { acceptance, invitee, visitor } from '../contract/support/sign-in';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { startMailbox } from '../lab/mailbox';
import { startOpenIdProvider } from '../lab/openid';
import { test as base } from './harness';
import { STAFF } from './steps';

/** The demo, with a mail server and an OpenID provider, which stands in Okta's place. */
export const test = base.extend({
  mailbox: [
    async ({}, provide) => {
      const mailbox = await startMailbox();
      await provide(mailbox);
      await mailbox.stop();
    },
    { scope: 'worker' },
  ],
  demoVariables: [
    ({ mailbox }, provide) => provide({ SMTP_URL: mailbox.url, ALLOW_CIDRS: '127.0.0.0/8' }),
    { scope: 'worker' },
  ],
  openId: [
    async ({ demo }, provide) => {
      const lab = await startOpenIdProvider(demo.url);
      await provide(lab);
      await lab.stop();
    },
    { scope: 'worker' },
  ],
  staff: async ({ demo }, provide) => provide(await Client.signedIn(demo.url, STAFF)),
  /** A company of the test's own, and a way to give it users who have accepted their invitations. */
  company: async ({ demo, staff, mailbox }, provide) => {
    const { uuid, name } = (
      await staff.post('/v1/companies', { name: `Test ${crypto.randomUUID().slice(0, 8)}` })
    ).body.data;
    const invite = async (role: string, fields = {}) => {
      const user = (
        await staff.post('/v1/users', invitee([role], { company_uuid: uuid, ...fields }))
      ).body.data;
      return { ...user, invitation: await mailbox.take(user.email, 'invited') };
    };
    const addUser = async (role: string, fields = {}) => {
      const user = await invite(role, fields);
      await (
        await visitor(demo.url)
      ).post('/v1/invitations/accept', acceptance(user.invitation.query));
      return user;
    };
    await provide({ uuid, name, invite, addUser });
  },
});

export const button = (page: Pick<Page, 'getByRole'>, name: string) =>
  page.getByRole('button', { name, exact: true });

export async function logIn(page: Page, email: string, password = DEMO_PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByRole('textbox', { name: 'Password', exact: true }).fill(password);
  await button(page, 'Log In').click();
}

export async function choosePassword(page: Page, password: string, submit: string) {
  await page.getByRole('textbox', { name: /^(New p|P)assword$/ }).fill(password);
  await page.getByLabel('Confirm password').fill(password);
  await button(page, submit).click();
}

export async function confirmPassword(
  within: Pick<Page, 'getByRole' | 'getByLabel'>,
  password = DEMO_PASSWORD,
) {
  await within.getByLabel('Current password').fill(password);
  await button(within, 'Confirm').click();
}
