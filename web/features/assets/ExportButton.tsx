import { Button } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadFile } from '../../app/files';

export type ExportFields = Record<string, string | boolean | null | undefined>;

export function ExportButton({ path, fields }: { path: string; fields: ExportFields }): ReactNode {
  const query = new URLSearchParams(
    Object.entries(fields).map(([name, value]) => [name, String(value ?? '')]),
  );
  return (
    <Button size="sm" variant="outline" onClick={() => void downloadFile(path, query)}>
      <Download /> Export CSV
    </Button>
  );
}
