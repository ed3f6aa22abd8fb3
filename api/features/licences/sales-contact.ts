import { sql } from 'kysely';

/** For a row of `companies`: a member writes to its organisation, and everybody else to the provider. */
export const SALES_CONTACT = sql<string | null>`case
  when exists (select from organisations
    where organisations.uuid = companies.organisation_uuid and master_company_uuid <> companies.uuid)
  then (select sales_email from organisations where organisations.uuid = companies.organisation_uuid)
  else coalesce((select sales_email from provider),
    (select email from users as manager where manager.uuid = companies.account_manager_uuid)) end`;
