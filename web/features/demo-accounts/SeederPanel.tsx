import { Button, List, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  SeederPanel_upload$data,
  SeederPanel_upload$key,
} from '../../__generated__/SeederPanel_upload.graphql';
import type { SeederPanelMutation } from '../../__generated__/SeederPanelMutation.graphql';
import { downloadFile, uploadFile } from '../../app/files';
import { RequestError } from '../../app/http';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { toastError, toastSuccess } from '../../ui/toasts';
import { UploadZone } from '../../ui/UploadZone';
import type { Logins } from './LoginsDialog';

const TOAST_MS = 10_000;

const fragment = graphql`
  fragment SeederPanel_upload on DemoUpload {
    fileName
    companyNames
    counts {
      companies
      domains
      users
      people
      risks
    }
  }
`;

const mutation = graphql`
  mutation SeederPanelMutation {
    demoSeederRun {
      created {
        companies
        domains
        users
        people
        risks
      }
      logins {
        emails
        password
      }
      userErrors {
        message
      }
    }
  }
`;

function inWords(counts: SeederPanel_upload$data['counts']): string {
  return [
    countOf(counts.companies, 'company', 'companies'),
    countOf(counts.domains, 'domain'),
    countOf(counts.users, 'login'),
    countOf(counts.people, 'person', 'people'),
    countOf(counts.risks, 'risk'),
  ].join(', ');
}

function tell(message: string, error: string): void {
  toastError(`${message}: ${error}`, undefined, TOAST_MS);
}

interface SeederPanelProps {
  upload: SeederPanel_upload$key | null | undefined;
  onSeeded: (logins: Logins | undefined) => void;
}

export function SeederPanel({ upload, onSeeded }: SeederPanelProps): ReactNode {
  const checked = useFragment(fragment, upload);
  const { revalidate } = useRevalidator();
  const [commit, isRunning] = useMutation<SeederPanelMutation>(mutation);
  const [problems, setProblems] = useState<readonly string[]>([]);
  // The server drops the checked file as soon as another is sent.
  const [isDropped, setDropped] = useState(false);

  const send = async (file: File, onProgress: (fraction: number) => void): Promise<void> => {
    setProblems([]);
    setDropped(true);
    try {
      await uploadFile('/v1/admin/demo-seeder/upload', file, {}, { onProgress });
      await revalidate();
      setDropped(false);
    } catch (error) {
      if (error instanceof RequestError && error.code === 'INVALID_DEMO_FILE') {
        const causes = error.fields.file ?? [];
        setProblems(causes);
        tell(error.message, causes[0] ?? '');
      }
      throw error;
    }
  };
  const run = (): void => {
    const refuse = ({ message }: { message: string }): void => tell('Nothing was seeded', message);
    commit({
      variables: {},
      onError: refuse,
      onCompleted({ demoSeederRun: { created, logins, userErrors } }) {
        userErrors.forEach(refuse);
        if (!created) return;
        toastSuccess(`Added ${inWords(created)}`);
        onSeeded(logins ?? undefined);
      },
    });
  };

  const example = (
    <Button
      size="xs"
      variant="outline"
      onClick={() => void downloadFile('/v1/admin/demo-seeder/example')}
    >
      <Download /> Example file
    </Button>
  );
  return (
    <Panel title="Seed from a file" action={example}>
      <Stack gap="3">
        <Text color="fg.muted" maxW="3xl">
          A spreadsheet with one row for each company, domain, user, person and risk. Every domain
          and email address must end in .example. The file is checked first, and nothing is added
          until you run it. It cannot touch a real company.
        </Text>
        <UploadZone
          subject="a demo file"
          formats={['csv', 'xlsx']}
          maxMegabytes={5}
          upload={send}
        />
        {problems.length > 0 && (
          <List.Root aria-label="Problems in the file" ps="5" gap="1" overflowWrap="anywhere">
            {problems.map((problem) => (
              <List.Item key={problem}>{problem}</List.Item>
            ))}
          </List.Root>
        )}
        {checked && !isDropped && (
          <Notice
            tone="success"
            title={`${checked.fileName} is ready`}
            actions={
              <Button size="xs" colorPalette="brand" loading={isRunning} onClick={run}>
                Run seeder
              </Button>
            }
          >
            It lists {inWords(checked.counts)}, for {checked.companyNames.join(', ')}. Whatever is
            already there is left as it is.
          </Notice>
        )}
      </Stack>
    </Panel>
  );
}
