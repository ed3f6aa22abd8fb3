import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { Facts, ShortList } from '../../ui/displays';
import { countOf, formatNumber } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { FilePicker, ImportProgress } from '../imports/import-steps';
import { useImport, type ScanImport } from '../imports/use-import';

const FORMAT_NAMES: Record<string, string> = {
  kev: 'CISA KEV',
  epss: 'EPSS',
  nvd: 'NVD',
  cve: 'CVE List',
  attack: 'MITRE ATT&CK',
  misp: 'MISP galaxy',
  hibp: 'Have I Been Pwned breach list',
  'ransomware-posts': 'Leak-site posts',
  'ransomware-groups': 'Ransomware groups',
  urlhaus: 'URLhaus',
  threatfox: 'ThreatFox',
};

function Outcome({ fileName, result }: { fileName: string; result: ScanImport }): ReactNode {
  return (
    <Stack gap="4">
      <Facts
        facts={[
          ['File', fileName],
          ['Read as', FORMAT_NAMES[result.format] ?? result.format],
          ['Records', formatNumber(result.recordCount)],
          ['New', formatNumber(result.createdCount)],
          ['Changed', formatNumber(result.updatedCount)],
          ['Unchanged', formatNumber(result.unchangedCount)],
        ]}
      />
      {result.rejectedCount > 0 && (
        <>
          <Notice
            tone="warning"
            title={`${countOf(result.rejectedCount, 'record')} could not be read`}
          />
          <ShortList
            items={result.rejectedRows.map(({ row, reason }) => `Row ${row}: ${reason}`)}
          />
        </>
      )}
    </Stack>
  );
}

/** Previews a feed's file, and then loads it. Its content decides which feed it goes to. */
export function FeedFileDialog({
  name,
  onLoaded,
  onClose,
}: {
  name: string;
  onLoaded: () => void;
  onClose: () => void;
}): ReactNode {
  const [state, send] = useImport(null);
  const [file, setFile] = useState<File>();
  const preview = (picked: File): void => {
    setFile(picked);
    void send({ file: picked, isDryRun: true, resolveMissing: false });
  };
  const leave =
    state.step === 'working' && state.isBeyondRecall ? 'Continue in the background' : 'Cancel';
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        {state.step === 'imported' ? 'Done' : leave}
      </Button>
      {state.step === 'previewed' && file && (
        <Button
          size="sm"
          colorPalette="brand"
          onClick={() => void send({ file, isDryRun: false, resolveMissing: false }).then(onLoaded)}
        >
          Load
        </Button>
      )}
    </>
  );
  return (
    <Modal
      title={state.step === 'imported' ? 'Feed loaded' : `Load ${name} from a file`}
      onClose={onClose}
      footer={footer}
    >
      {state.step === 'choosing' && (
        <FilePicker
          label="Feed file"
          formats="As the feed publishes it, plain or gzipped"
          error={state.error}
          onPick={preview}
        />
      )}
      {state.step === 'working' && <ImportProgress {...state} fileName={file?.name} />}
      {'result' in state && file && <Outcome fileName={file.name} result={state.result} />}
      {state.step === 'previewed' && (
        <Text mt="4" color="fg.muted">
          Nothing has changed yet. Loading removes no entry.
        </Text>
      )}
    </Modal>
  );
}
