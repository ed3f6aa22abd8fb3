interface Reach {
  companyUuid?: string | null;
  organisationUuid?: string | null;
  allCompanies?: boolean | null;
}

/** Whose rows a filter asks for, as the API spells it. */
export function reachOf(filter: Reach | null | undefined): {
  company_uuid?: string;
  organisation_uuid?: string;
  all_companies?: boolean;
} {
  return {
    company_uuid: filter?.companyUuid ?? undefined,
    organisation_uuid: filter?.organisationUuid ?? undefined,
    all_companies: filter?.allCompanies ?? undefined,
  };
}
