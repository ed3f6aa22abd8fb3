import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { uploadFile } from '../app/files';
import { Modal } from './dialogs';
import { CodeBlock, ShortList } from './displays';
import { countOf, formatNumber } from './format';
import { Notice } from './Notice';
import { UploadZone } from './UploadZone';

interface Outcome {
  created: number;
  updated: number;
  unchanged: number;
  skipped: { row: number; reason: string }[];
}

interface CsvUploadDialogProps {
  title: string;
  path: string;
  companyUuid: string;
  nouns: [one: string, several: string];
  example: string;
  onClose: () => void;
  /** Which columns it needs, and what a row does. */
  children: ReactNode;
}

/** Takes a list that adds and updates, and names the rows that were skipped. */
export function CsvUploadDialog({
  title,
  path,
  companyUuid,
  nouns,
  example,
  onClose,
  children,
}: CsvUploadDialogProps): ReactNode {
  const { revalidate } = useRevalidator();
  const [outcome, setOutcome] = useState<Outcome>();
  const upload = async (file: File, onProgress: (fraction: number) => void): Promise<void> => {
    setOutcome(undefined);
    setOutcome(
      await uploadFile<Outcome>(path, file, { company_uuid: companyUuid }, { onProgress }),
    );
    await revalidate();
  };
  return (
    <Modal title={title} size="lg" onClose={onClose}>
      <Stack gap="4">
        <Text>{children}</Text>
        <CodeBlock label="example" code={example} />
        <UploadZone
          subject={`a list of ${nouns[1]}`}
          formats={['csv']}
          maxMegabytes={5}
          upload={upload}
        />
        {outcome && (
          <Notice
            tone={outcome.skipped.length > 0 ? 'warning' : 'success'}
            title={`Added ${countOf(outcome.created, ...nouns)}`}
          >
            {formatNumber(outcome.updated)} updated, {formatNumber(outcome.unchanged)} unchanged,{' '}
            {countOf(outcome.skipped.length, 'row')} skipped.
          </Notice>
        )}
        {outcome && outcome.skipped.length > 0 && (
          <ShortList items={outcome.skipped.map(({ row, reason }) => `Line ${row}: ${reason}`)} />
        )}
      </Stack>
    </Modal>
  );
}
