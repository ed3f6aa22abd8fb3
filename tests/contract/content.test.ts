import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { addRequest } from '../../api/features/support/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { globalId } from '../../gateway/ids';
import { Client } from '../harness/client';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, namesIn, outcomeOf, totalOf } from './support/replies';
import { visitor } from './support/sign-in';

const DOCUMENTS = '/v1/app-documents';
const CATEGORIES = '/v1/app-document-categories';
const VERSIONS = '/v1/app-document-versions';
const NOTES = '/v1/release-notes';
const SUPPORT = '/v1/support-requests';
const REQUEST = { issue_type: 'other', summary: 'Help', description: 'Please' };

describeDemo('documents, release notes and support', (demo) => {
  const category = async (name: string) =>
    (await demo.staff.read(`${CATEGORIES}?search=${name}`))[0].uuid;
  const write = async (categoryName: string, fields: object) =>
    dataOf(
      demo.staff.post(DOCUMENTS, {
        content: 'One',
        app_document_category_uuid: await category(categoryName),
        ...fields,
      }),
    );
  const history = async (uuid: string) =>
    (
      await demo.staff.read(
        `${VERSIONS}?all_versions=true&document_uuid=${uuid}&sort_by=updated_at`,
      )
    ).map(({ version, status, content }) => `${version} ${status} ${content}`);

  it('keeps every version, shows readers only the published one, and refuses a stale edit', async () => {
    const first = await write('Guides', { name: 'Handbook' });
    const path = `${DOCUMENTS}/${first.uuid}`;
    const read = () => demo.acmeVip.read(`${VERSIONS}?document_uuid=${first.uuid}`);
    await dataOf(demo.staff.put(path, { content: 'Two?', is_draft: true }));
    const draft = await dataOf(demo.staff.put(path, { content: 'Two', is_draft: true }));
    expect(draft).toMatchObject({
      version: 2,
      published_version: 1,
      author_name: 'Provider Admin',
    });
    expect(await read()).toMatchObject([{ content: 'One', format: 'markdown', author_name: null }]);
    expect(await demo.acmeAdmin.read(`${VERSIONS}?uuids=${draft.version_uuid}`)).toEqual([]);
    expect(
      await outcomeOf(demo.staff.put(path, { content: 'Late', version_uuid: first.version_uuid })),
    ).toBe('409 CONFLICT');

    await dataOf(demo.staff.put(path, { version_uuid: draft.version_uuid }));
    expect(await read()).toMatchObject([{ content: 'Two', version: 2 }]);
    await dataOf(demo.staff.put(path, { content: 'Three', is_draft: true }));
    await dataOf(demo.staff.delete(`${path}/draft`));
    expect(await outcomeOf(demo.staff.delete(`${path}/draft`))).toBe('409 CONFLICT');
    await dataOf(demo.staff.post(`${path}/withdraw`));
    expect(await read()).toEqual([]);
    expect(await history(first.uuid)).toEqual(['2 withdrawn Two', '1 replaced One']);
    await dataOf(demo.staff.delete(path));
    expect(await history(first.uuid)).toEqual([]);
  });

  it('lets a category decide who reads, and deletes only an empty one', async () => {
    const { uuid } = await dataOf(
      demo.staff.post(CATEGORIES, { name: 'Inside', audience: 'staff' }),
    );
    const document = await write('Inside', { name: 'Rota' });
    const seenBy = async (client: Client) => namesIn(await client.read(`${VERSIONS}?search=rota`));
    expect([await seenBy(demo.staff), await seenBy(demo.partnerAdmin)]).toEqual([['Rota'], []]);
    await dataOf(demo.staff.put(`${CATEGORIES}/${uuid}`, { audience: 'everyone' }));
    expect(await seenBy(demo.partnerAdmin)).toEqual(['Rota']);

    const terms = `${CATEGORIES}/${await category('Terms')}`;
    expect([
      await outcomeOf(demo.staff.post(CATEGORIES, { name: 'inside' })),
      await outcomeOf(demo.staff.put(`${DOCUMENTS}/${document.uuid}`, { is_default: true })),
      await outcomeOf(demo.staff.put(terms, { audience: 'staff' })),
      await outcomeOf(demo.staff.delete(terms)),
      await outcomeOf(demo.staff.delete(`${CATEGORIES}/${uuid}`)),
    ]).toEqual(['422 INVALID', '422 INVALID', '422 INVALID', '409 CONFLICT', '409 CONFLICT']);
    await dataOf(
      demo.staff.put(`${DOCUMENTS}/${document.uuid}`, {
        app_document_category_uuid: await category('Guides'),
      }),
    );
    await dataOf(demo.staff.delete(`${CATEGORIES}/${uuid}`));
    expect(await history(document.uuid)).toEqual(['2 published One', '1 replaced One']);
  });

  it('treats terms as documents, whose drafts and copies ask nothing of anybody', async () => {
    const { admin, uuid: company } = await addCompany(demo);
    const hasAccepted = async () =>
      (await admin.read(`/v1/companies/${company}/terms-info`)).terms_accepted;
    const term = await dataOf(
      demo.staff.post('/v1/terms', { name: 'Agreement', content: '1. *A*' }),
    );
    const [document] = await demo.staff.read(`${DOCUMENTS}?search=Agreement`);
    expect(document).toMatchObject({
      version_uuid: term.uuid,
      format: 'text',
      category: { slug: 'terms' },
    });
    await dataOf(admin.post('/v1/terms/accept', { term_uuids: [term.uuid] }));

    const path = `${DOCUMENTS}/${document.uuid}`;
    const copy = await dataOf(demo.staff.post(`${path}/duplicate`));
    expect(copy).toMatchObject({
      name: 'Agreement (copy)',
      content: '1. *A*',
      version: 1,
      status: 'draft',
    });
    await dataOf(demo.staff.put(path, { content: 'Next', is_draft: true }));
    expect(await hasAccepted()).toBe(true);
    expect(await admin.read('/v1/terms?all_versions=true')).toEqual([term]);
    const rival = demo.staff.post('/v1/terms', {
      name: 'Rival',
      content: 'x',
      replaces_uuid: term.uuid,
    });
    expect(await outcomeOf(rival)).toBe('409 CONFLICT');

    await dataOf(demo.staff.put(path, {}));
    expect(await admin.read('/v1/terms')).toMatchObject([{ version: 2, content: 'Next' }]);
    expect(await hasAccepted()).toBe(false);
    expect((await demo.staff.delete(path)).body.message).toContain('Withdraw it instead.');
    await dataOf(demo.staff.post(`${path}/withdraw`));
    expect(await hasAccepted()).toBe(true);
  });

  it('counts a note as unread from its publication until each user reads it', async () => {
    const unread = async (client: Client) =>
      (await client.read('/v1/users/me')).unread_release_notes;
    const before = await unread(demo.acmeUser);
    const { uuid } = await dataOf(
      demo.staff.post(NOTES, { version: '3.0', text: 'New', is_draft: true }),
    );
    const mark = (client: Client) => client.post(`${NOTES}/${uuid}/read`);
    expect([await unread(demo.acmeUser), await outcomeOf(mark(demo.acmeUser))]).toEqual([
      before,
      '404 NOT_FOUND',
    ]);
    expect(await outcomeOf(demo.staff.post(NOTES, { version: '3.0', text: 'Twin' }))).toBe(
      '422 INVALID',
    );

    const published = await dataOf(demo.staff.put(`${NOTES}/${uuid}`, { is_draft: false }));
    expect((await demo.acmeUser.read(NOTES))[0]).toMatchObject({
      uuid,
      read_by_current_user: false,
    });
    await Promise.all([dataOf(mark(demo.acmeUser)), dataOf(mark(demo.acmeUser))]);
    const corrected = await dataOf(demo.staff.put(`${NOTES}/${uuid}`, { text: 'Newer' }));
    expect(corrected.published_at).toBe(published.published_at);
    const saveOver = ({ updated_at }) =>
      outcomeOf(demo.staff.put(`${NOTES}/${uuid}`, { text: 'Mine', updated_at }));
    expect([await saveOver(published), await saveOver(corrected)]).toEqual(['409 CONFLICT', '200']);
    expect([await unread(demo.acmeUser), await unread(demo.acmeVip)]).toEqual([before, before + 1]);

    const impersonator = await Client.signedIn(demo.url, 'admin@provider.example');
    await dataOf(
      impersonator.post(`/v1/impersonate/${(await demo.acmeAdmin.read('/v1/users/me')).uuid}`),
    );
    expect(await outcomeOf(mark(impersonator))).toBe('403 FORBIDDEN');
    expect(await dataOf(demo.acmeVip.post(`${NOTES}/read`))).toEqual({ count: before + 1 });
    await dataOf(demo.staff.delete(`${NOTES}/${uuid}`));
    expect([await unread(demo.acmeVip), await unread(demo.acmeAdmin)]).toEqual([0, before]);
  });

  it('takes a user’s request in their own name, tells staff, and keeps it from their colleagues', async () => {
    const handler = await addUser(demo, null, 'consultantAdmin', { mfa_required: false });
    const reader = await addUser(demo, null, 'consultant', { mfa_required: false });
    const { admin, uuid: company } = await addCompany(demo);
    const user = await addUser(demo, company, 'standardUser');
    const mailsTo = ({ email }) =>
      rowsOf(demo, 'select subject, reply_to, html from mails where recipient = $1', [email]);
    const open = async (client: Client) =>
      (await client.read('/v1/users/me')).open_support_requests;
    const before = await open(demo.staff);

    const sent = await dataOf(
      user.client.post(SUPPORT, {
        ...REQUEST,
        description: '<b>Bold</b>',
        email: 'other@test.example',
      }),
    );
    expect(sent).toMatchObject({
      email: user.email,
      company_uuid: company,
      was_signed_in: true,
      status: 'open',
    });
    expect(await mailsTo(handler)).toMatchObject([
      {
        subject: `Support request #${sent.number}: Help`,
        reply_to: user.email,
        html: expect.not.stringContaining('<b>'),
      },
    ]);
    expect(await mailsTo(reader)).toEqual([]);
    expect([await open(demo.staff), await open(admin)]).toEqual([before + 1, null]);
    expect(await admin.read('/v1/users/me/support-requests')).toEqual([]);

    const resolve = (client: Client) =>
      outcomeOf(client.put(`${SUPPORT}/${sent.uuid}`, { status: 'resolved' }));
    expect([
      await resolve(reader.client),
      await resolve(handler.client),
      await resolve(handler.client),
    ]).toEqual(['403 FORBIDDEN', '200', '200']);
    expect(await mailsTo(user)).toMatchObject([
      { subject: `Support request #${sent.number} is resolved` },
    ]);
    expect(await user.client.read('/v1/users/me/support-requests')).toMatchObject([
      { status: 'resolved' },
    ]);
    expect(
      await reader.client.read(`${SUPPORT}?search=%23${sent.number}&status=resolved`),
    ).toHaveLength(1);
  });

  it('takes ten requests an hour from a visitor, and never mails the address that they typed', async () => {
    const anybody = await visitor(demo.url);
    const { body } = await anybody.post(SUPPORT, {
      issue_type: 'weather',
      summary: ' ',
      email: 'x',
    });
    expect(Object.keys(body.fields)).toEqual(['issue_type', 'summary', 'description', 'email']);
    const email = 'somebody@test.example';
    const sent = await dataOf(anybody.post(SUPPORT, { ...REQUEST, email }));
    expect(sent).toMatchObject({ email, was_signed_in: false, company_uuid: null });
    await dataOf(demo.staff.put(`${SUPPORT}/${sent.uuid}`, { status: 'resolved' }));
    expect(await rowsOf(demo, 'select from mails where recipient = $1', [email])).toEqual([]);

    const outcomes = await Promise.all(
      Array.from({ length: 11 }, () => outcomeOf(anybody.post(SUPPORT, REQUEST))),
    );
    expect(outcomes.sort()).toEqual([
      ...Array(9).fill('201'),
      ...Array(2).fill('429 TOO_MANY_REQUESTS'),
    ]);
    expect(await outcomeOf(demo.acmeVip.post(SUPPORT, REQUEST))).toBe('201');
  });

  it('counts the visitors of one IPv6 /64 together', async () => {
    const sendFrom = (ipAddress: string) =>
      demo.services.transact({ ...SYSTEM, ipAddress }, (scope) => addRequest(scope, REQUEST));
    for (let host = 1; host <= 10; host += 1) await sendFrom(`2001:db8:0:1::${host}`);
    await expect(sendFrom('2001:db8:0:1:ffff::1')).rejects.toThrow('10 support requests an hour');
    await sendFrom('2001:db8:0:2::1');
  });

  it('lists the requests of further visitors, but mails staff only twenty an hour', async () => {
    const { email } = await addUser(demo, null, 'consultantAdmin');
    await rowsOf(demo, 'delete from support_requests where not was_signed_in');
    for (let host = 1; host <= 22; host += 1) {
      const actor = { ...SYSTEM, ipAddress: `192.0.2.${host}` };
      await demo.services.transact(actor, (scope) =>
        addRequest(scope, { ...REQUEST, summary: 'Flood' }),
      );
    }
    const mails = () => rowsOf(demo, 'select from mails where recipient = $1', [email]);
    expect(await totalOf(demo.staff, `${SUPPORT}?search=Flood`)).toBe(22);
    expect(await mails()).toHaveLength(20);
    await dataOf((await addCompany(demo)).admin.post(SUPPORT, REQUEST));
    expect(await mails()).toHaveLength(21);
  });

  it('gives a customer none of the staff parts, even with every permission', async () => {
    await rowsOf(
      demo,
      `insert into roles (name, reach, permissions) values ('all', 'company', '[{"resource": "*", "action": "*"}]')`,
    );
    const { client: mighty } = await addUser(demo, demo.companies.Acme, 'all');
    const [[document], [note], [request]] = await Promise.all(
      [DOCUMENTS, NOTES, SUPPORT].map((list) => demo.staff.read(list)),
    );
    const guides = await category('Guides');
    const body = {
      name: randomUUID(),
      content: 'x',
      app_document_category_uuid: guides,
      version: '9',
      text: 'x',
      status: 'closed',
    };
    const one = `${DOCUMENTS}/${document.uuid}`;
    const calls = [
      ...[
        DOCUMENTS,
        one,
        CATEGORIES,
        `${VERSIONS}?all_versions=true`,
        `${NOTES}?with_drafts=true`,
        SUPPORT,
      ].map((path) => ['GET', path]),
      ...[DOCUMENTS, `${one}/duplicate`, `${one}/withdraw`, CATEGORIES, NOTES, '/v1/terms'].map(
        (path) => ['POST', path, body],
      ),
      ...[
        one,
        `${CATEGORIES}/${guides}`,
        `${NOTES}/${note.uuid}`,
        `${SUPPORT}/${request.uuid}`,
      ].map((path) => ['PUT', path, body]),
      ...[one, `${one}/draft`, `${CATEGORIES}/${guides}`, `${NOTES}/${note.uuid}`].map((path) => [
        'DELETE',
        path,
      ]),
    ];
    const queries = [
      ...[
        'appDocuments',
        'appDocumentCategories',
        'supportRequests',
        'releaseNotes(withDrafts: true)',
      ],
      ...[
        `appDocument(uuid: "${document.uuid}")`,
        `appDocumentHistory(uuid: "${document.uuid}")`,
        `releaseNote(uuid: "${note.uuid}")`,
      ],
    ];
    const categoryId = globalId('AppDocumentCategory', guides);
    const mutations = {
      ...Object.fromEntries(
        ['Duplicate', 'Withdraw', 'DraftDiscard', 'Delete'].map((verb) => [
          `appDocument${verb}`,
          `id: "${globalId('AppDocument', document.uuid)}"`,
        ]),
      ),
      appDocumentSave: `name: "x", content: "x", appDocumentCategoryId: "${categoryId}"`,
      appDocumentCategorySave: 'name: "x", audience: STAFF',
      appDocumentCategoryDelete: `id: "${categoryId}"`,
      releaseNoteSave: 'version: "9", text: "x", isDraft: false',
      releaseNoteDelete: `id: "${globalId('ReleaseNote', note.uuid)}"`,
      supportRequestStatusChange: `id: "${globalId('SupportRequest', request.uuid)}", status: CLOSED`,
    };
    for (const client of [demo.partnerAdmin, mighty]) {
      for (const call of calls)
        expect.soft(await outcomeOf(client.send(...call)), `${call}`).toBe('403 FORBIDDEN');
      for (const field of queries) {
        const { data, errors } = await client.graphql(`{ it: ${field} { __typename } }`);
        expect.soft([data.it, errors?.[0].extensions.code], field).toEqual([null, 'FORBIDDEN']);
      }
      for (const [name, input] of Object.entries(mutations)) {
        const data = await graphOf(
          client,
          `mutation { ${name}(input: { ${input} }) { userErrors { code } } }`,
        );
        expect.soft(data[name].userErrors, name).toEqual([{ code: 'FORBIDDEN' }]);
      }
    }
  });
});
