import { Alert, Button, Code, FileUpload, Progress, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { Tick } from '../../ui/fields';
import { ImportSummary } from './ImportSummary';
import { useImport } from './use-import';

function FilePicker({
  error,
  onPick,
}: {
  error?: string;
  onPick: (file: File) => void;
}): ReactNode {
  return (
    <Stack gap="4">
      {error && (
        <Alert.Root status="error" role="alert">
          <Alert.Indicator />
          <Alert.Title overflowWrap="anywhere">{error}</Alert.Title>
        </Alert.Root>
      )}
      <FileUpload.Root
        alignItems="stretch"
        acceptedFiles={[]}
        onFileAccept={({ files }) => files.forEach(onPick)}
        translations={{ dropzone: 'Drop a scan file here, or click to choose one' }}
      >
        <FileUpload.HiddenInput aria-label="Scan file" />
        <FileUpload.Dropzone
          cursor="pointer"
          bg="bg.subtle"
          borderColor="border.emphasized"
          minH="56"
        >
          <FileUp size={28} />
          <FileUpload.DropzoneContent>
            <Text fontWeight="medium">Drop a scan file here, or click to choose one</Text>
            <Text color="fg.muted">
              Nmap XML (<Code>-oX</Code>), Tsunami JSON or Nuclei JSON (<Code>-jsonl</Code>,{' '}
              <Code>-json-export</Code>), up to 200 MB
            </Text>
          </FileUpload.DropzoneContent>
        </FileUpload.Dropzone>
      </FileUpload.Root>
      <Text color="fg.muted">
        You see a preview before anything changes. Importing sends no traffic to the hosts in the
        file.
      </Text>
    </Stack>
  );
}

interface ImportDialogProps {
  company: { uuid: string; name: string };
  initialFile?: File;
  onImported: () => void;
  onClose: () => void;
}

export default function ImportDialog({
  company,
  initialFile,
  onImported,
  onClose,
}: ImportDialogProps): ReactNode {
  const [state, send] = useImport(company.uuid);
  // A new object for each choice, so that choosing the same file again previews it again.
  const [choice, setChoice] = useState(initialFile && { file: initialFile, resolveMissing: false });
  useEffect(() => {
    if (choice) void send({ ...choice, isDryRun: true });
  }, [choice, send]);

  const isImporting = state.step === 'working' && state.isBeyondRecall;
  const footer = (
    <>
      {state.step !== 'imported' && (
        <Button size="sm" variant="outline" onClick={onClose}>
          {isImporting ? 'Continue in the background' : 'Cancel'}
        </Button>
      )}
      {state.step === 'previewed' && choice && (
        <Button
          size="sm"
          colorPalette="brand"
          onClick={() => void send({ ...choice, isDryRun: false }).then(onImported)}
        >
          Import
        </Button>
      )}
      {state.step === 'imported' && (
        <Button size="sm" colorPalette="brand" autoFocus onClick={onClose}>
          Done
        </Button>
      )}
    </>
  );
  return (
    <Modal
      size="xl"
      title={state.step === 'imported' ? 'Import complete' : `Import a scan into ${company.name}`}
      onClose={onClose}
      footer={footer}
    >
      {state.step === 'choosing' && (
        <FilePicker
          error={state.error}
          onPick={(file) => setChoice({ file, resolveMissing: false })}
        />
      )}
      {state.step === 'working' && (
        <Progress.Root
          value={state.fraction === null ? null : state.fraction * 100}
          colorPalette="brand"
          size="sm"
          py="20"
          px="8"
        >
          <Progress.Label mb="2">
            {state.label} {choice?.file.name}
          </Progress.Label>
          <Progress.Track>
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
      {'result' in state && choice && (
        <ImportSummary fileName={choice.file.name} result={state.result} />
      )}
      {state.step === 'previewed' && choice && (
        <Stack gap="1" mt="4">
          <Tick
            checked={choice.resolveMissing}
            onChange={(resolveMissing) => setChoice({ ...choice, resolveMissing })}
          >
            Resolve risks that this scan no longer finds
          </Tick>
          <Text color="fg.muted" fontSize="xs" ps="6">
            Only those that the same tool reported earlier, on the hosts in this file. Tick it only
            if this scan ran the same checks as before.
          </Text>
        </Stack>
      )}
    </Modal>
  );
}
