import { Button, HStack } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { CompanyLicences_workspace$key } from '../../__generated__/CompanyLicences_workspace.graphql';
import { downloadFile } from '../../app/files';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { LicenceTable } from './LicenceTable';

const fragment = graphql`
  fragment CompanyLicences_workspace on Workspace
  @argumentDefinitions(search: { type: "String" }, first: { type: "Int" }, page: { type: "Int" }) {
    companies(filter: { search: $search }, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        ...LicenceTable_companies
      }
    }
  }
`;

/** The licences of an organisation's companies or, for staff, of all. */
export function CompanyLicences({
  workspace,
}: {
  workspace: CompanyLicences_workspace$key;
}): ReactNode {
  const { organisation } = useWorkspace();
  const { companies } = useFragment(fragment, workspace);
  if (!companies) return null;
  const reach = new URLSearchParams({ organisation_uuid: organisation?.uuid ?? '' });
  const tools = (
    <HStack>
      <SearchBox placeholder="Search companies" />
      <Button
        size="sm"
        variant="outline"
        onClick={() => void downloadFile('/v1/licenses/csv', reach)}
      >
        <Download /> Export usage
      </Button>
    </HStack>
  );
  return (
    <Panel title="Companies" action={tools} flush>
      {companies.nodes.length === 0 ? (
        <Empty title="No results found." />
      ) : (
        <>
          <LicenceTable companies={companies.nodes} />
          <Pagination totalCount={companies.totalCount} pageInfo={companies.pageInfo} />
        </>
      )}
    </Panel>
  );
}
