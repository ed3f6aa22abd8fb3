import { Button, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { downloadFile } from '../../app/files';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';

export function ExportButton({
  uuid,
  label,
  size = 'sm',
}: {
  uuid: string;
  label: string;
  size?: 'xs' | 'sm';
}): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const download = (): void => {
    setBusy(true);
    void downloadFile(`/v1/companies/${uuid}/export`).finally(() => setBusy(false));
  };
  return (
    <Button
      size={size}
      variant="outline"
      loading={isBusy}
      loadingText="Exporting"
      onClick={download}
    >
      <Download /> {label}
    </Button>
  );
}

export function ExportPanel(): ReactNode {
  const { viewer, company, can } = useWorkspace();
  const isPaid = company && !['FREE', 'TRIAL'].includes(company.licence.tier);
  if (!company || !can('companies:updateSettings') || !(isPaid || viewer.isAdmin)) return null;
  return (
    <Panel title="Export">
      <Text color="fg.muted" mb="3">
        Everything of this company’s that you may read, with its files, as one ZIP archive. It holds
        no password, and nothing that is private to a VIP.
      </Text>
      <ExportButton uuid={company.uuid} label="Export all data" />
    </Panel>
  );
}
