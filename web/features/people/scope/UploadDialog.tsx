import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { uploadFile } from '../../../app/files';
import { Modal } from '../../../ui/dialogs';
import { CodeBlock, ShortList } from '../../../ui/displays';
import { countOf, formatNumber } from '../../../ui/format';
import { Notice } from '../../../ui/Notice';
import { UploadZone } from '../../../ui/UploadZone';

interface Outcome {
  created: number;
  updated: number;
  unchanged: number;
  skipped: { row: number; reason: string }[];
}

const EXAMPLE = 'Name,Email,Department\nFinance Lead,finance.lead@example.com,Finance';

export function UploadDialog({
  companyUuid,
  onClose,
}: {
  companyUuid: string;
  onClose: () => void;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const [outcome, setOutcome] = useState<Outcome>();
  const upload = async (file: File, onProgress: (fraction: number) => void): Promise<void> => {
    setOutcome(undefined);
    setOutcome(
      await uploadFile<Outcome>(
        '/v1/people/csv',
        file,
        { company_uuid: companyUuid },
        { onProgress },
      ),
    );
    await revalidate();
  };
  return (
    <Modal title="Import People" size="lg" onClose={onClose}>
      <Stack gap="4">
        <Text>
          Only Email is needed, and it may hold several addresses. A row with a known address
          updates that person. Nobody is removed.
        </Text>
        <CodeBlock label="example" code={EXAMPLE} />
        <UploadZone subject="a list of people" formats={['csv']} maxMegabytes={5} upload={upload} />
        {outcome && (
          <Notice
            tone={outcome.skipped.length > 0 ? 'warning' : 'success'}
            title={`Added ${countOf(outcome.created, 'person', 'people')}`}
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
