import { Button, Code, Stack, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { Tick } from '../../ui/fields';
import { FilePicker, ImportProgress } from './import-steps';
import { ImportSummary } from './ImportSummary';
import { LEAK_EXPORT, useImport } from './use-import';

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
          kind="scan"
          formats={
            <>
              Nmap XML (<Code>-oX</Code>), Tsunami JSON or Nuclei JSON (<Code>-jsonl</Code>,{' '}
              <Code>-json-export</Code>)
            </>
          }
          error={state.error}
          onPick={(file) => setChoice({ file, resolveMissing: false })}
        />
      )}
      {state.step === 'working' && <ImportProgress {...state} fileName={choice?.file.name} />}
      {'result' in state && choice && (
        <ImportSummary fileName={choice.file.name} result={state.result} />
      )}
      {state.step === 'previewed' && choice && state.result.format !== LEAK_EXPORT && (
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
