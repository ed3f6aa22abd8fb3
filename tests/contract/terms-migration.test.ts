import { describe, expect, it, onTestFinished } from 'vitest';
import { createDatabase, ONE_ENGINE } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { addUser, rowsOf } from './support/accounts';
import { installBefore } from './support/earlier-install';

const ACCEPTED_TERMS = `
  insert into terms (slug, version, name, category, content, is_default, is_current) values
    ('agreement', 1, 'Agreement', 'terms', 'Old', true, false),
    ('agreement', 2, 'Agreement', 'terms', '1. *New*', true, true),
    ('privacy', 1, 'Privacy', 'policies', 'Notice', false, true);
  insert into companies (name, licence_tier, due_days, terms_accepted) values ('Signed', 'pro', '{}', true);
  insert into term_acceptances select companies.uuid, terms.uuid, gen_random_uuid(), 'Signer'
  from companies, terms where version = 2`;

describe(`an installation from before documents (${ONE_ENGINE[0]})`, () => {
  it('keeps its terms as plain text, with their history and acceptances', async () => {
    const database = await createDatabase(ONE_ENGINE[0]);
    onTestFinished(database.drop);
    await installBefore('0032', ACCEPTED_TERMS, database.variables);
    const server = await startTestServer(database.variables);
    onTestFinished(() => server.stop());
    const [company] = await rowsOf(server, 'select uuid from companies');
    const { client: customer } = await addUser(server, company.uuid, 'accountAdmin');
    const { client: staff } = await addUser(server, null, 'superAdmin', { mfa_required: false });

    const terms = await customer.read('/v1/terms');
    expect(terms).toMatchObject([
      { version: 2, content: '1. *New*', format: 'text', category: { slug: 'terms' } },
      { slug: 'privacy', category: { slug: 'policies' } },
    ]);
    expect(await customer.read(`/v1/companies/${company.uuid}/terms-info`)).toMatchObject({
      terms_accepted: true,
      acceptances: [{ term_uuid: terms[0].uuid }],
    });
    const documents = await staff.read('/v1/app-documents');
    expect(documents).toMatchObject([{ version_uuid: terms[0].uuid }, { name: 'Privacy' }]);
    const history = `all_versions=true&sort_by=updated_at&document_uuid=${documents[0].uuid}`;
    expect(await staff.read(`/v1/app-document-versions?${history}`)).toMatchObject([
      { status: 'published' },
      { status: 'replaced', content: 'Old' },
    ]);
  });
});
