import type { ReactNode } from 'react';
import { CsvUploadDialog } from '../../../ui/CsvUploadDialog';

const EXAMPLE = 'Name,Email,Department\nFinance Lead,finance.lead@example.com,Finance';

export function UploadDialog(props: { companyUuid: string; onClose: () => void }): ReactNode {
  return (
    <CsvUploadDialog
      {...props}
      title="Import People"
      path="/v1/people/csv"
      nouns={['person', 'people']}
      example={EXAMPLE}
    >
      Only Email is needed, and it may hold several addresses. A row with a known address updates
      that person. Nobody is removed.
    </CsvUploadDialog>
  );
}
