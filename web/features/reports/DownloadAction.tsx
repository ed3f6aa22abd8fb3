import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadFile } from '../../app/files';
import { IconAction } from '../../ui/IconAction';

export function downloadReport(url: string): void {
  void downloadFile(url, undefined, 'The report could not be downloaded');
}

export function DownloadAction({
  report: { title, downloadUrl },
}: {
  report: { title: string; downloadUrl: string | null | undefined };
}): ReactNode {
  return (
    downloadUrl && (
      <IconAction size="xs" label={`Download ${title}`} onClick={() => downloadReport(downloadUrl)}>
        <Download />
      </IconAction>
    )
  );
}
