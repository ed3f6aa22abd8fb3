import { Button, Stack, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Modal } from '../../ui/dialogs';
import { Tick } from '../../ui/fields';
import { ColumnMapping } from './ColumnMapping';
import { DateQuestion, FilePicker, ImportProgress, Templates } from './import-steps';
import { ImportSummary } from './ImportSummary';
import { useImport, type ImportRequest, type SheetChoices } from './use-import';
import { kindOf, KINDS, mayImport, type Kind } from './wording';

interface ImportDialogProps {
  /** Null for staff who import companies. */
  company: { uuid: string; name: string } | null;
  /** Given when the screen is about one kind of list. */
  kind?: Kind;
  initialFile?: File;
  onImported: () => void;
  onClose: () => void;
}

const ANY_FORMAT =
  'Nmap, Nuclei, Nessus, OpenVAS, ZAP, Tsunami, testssl, httpx, subfinder, Amass, BBOT or dnstwist output, a zone file, an export of leaks or stealer logs, or a CSV or Excel spreadsheet. Plain or gzipped';

export default function ImportDialog({
  company,
  kind,
  initialFile,
  onImported,
  onClose,
}: ImportDialogProps): ReactNode {
  const { can, path } = useWorkspace();
  const [state, send] = useImport(company?.uuid ?? null);
  const choiceOf = (file: File): Omit<ImportRequest, 'isDryRun'> => ({
    file,
    resolveMissing: false,
    sheet: kind && { kind },
  });
  // A new object for each choice, so that choosing the same file again previews it again.
  const [choice, setChoice] = useState(initialFile && choiceOf(initialFile));
  const [isRemapping, setRemapping] = useState(false);
  useEffect(() => {
    if (choice) void send({ ...choice, isDryRun: true });
  }, [choice, send]);
  const answer = (sheet: SheetChoices): void => {
    setRemapping(false);
    setChoice(choice && { ...choice, sheet });
  };

  const asking = state.step === 'asking' ? state : undefined;
  const isMapping = isRemapping || asking?.about === 'columns';
  const previewed = state.step === 'previewed' && !isMapping ? state.result : undefined;
  const isImporting = state.step === 'working' && state.isBeyondRecall;
  const footer = (
    <>
      {(previewed?.kind ?? asking) && (
        <Button size="sm" variant="ghost" me="auto" onClick={() => setRemapping(true)}>
          Change columns
        </Button>
      )}
      {state.step === 'imported' ? (
        <>
          <Text color="fg.muted" me="auto">
            You can undo it from the{' '}
            <AppLink to={path('settings/imports')} onClick={onClose} textDecoration="underline">
              history of imports
            </AppLink>
            .
          </Text>
          {company &&
            state.result.createdCount > 0 &&
            (state.result.kind ?? 'RISKS') === 'RISKS' && (
              <Button asChild size="sm" variant="outline" onClick={onClose}>
                <Link to={`${path('risks', company.uuid)}?sort_by=created_at`}>See the risks</Link>
              </Button>
            )}
          <Button size="sm" colorPalette="brand" autoFocus onClick={onClose}>
            Done
          </Button>
        </>
      ) : (
        <Button size="sm" variant="outline" onClick={onClose}>
          {isImporting ? 'Continue in the background' : 'Cancel'}
        </Button>
      )}
      {previewed && choice && (
        <Button
          size="sm"
          colorPalette="brand"
          onClick={() => void send({ ...choice, isDryRun: false }).then(onImported)}
        >
          Import
        </Button>
      )}
    </>
  );
  const subject =
    kindOf(kind)?.label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()) ?? 'a file';
  const title = `Import ${subject}${company && kind !== 'companies' ? ` into ${company.name}` : ''}`;
  const offered = KINDS.map(({ value }) => value).filter((one) => mayImport(can, one));
  return (
    <Modal
      size="xl"
      title={state.step === 'imported' ? 'Import complete' : title}
      onClose={onClose}
      footer={!isMapping && footer}
    >
      {state.step === 'choosing' && (
        <>
          <FilePicker
            label="File to import"
            formats={kind ? 'A CSV, TSV or Excel spreadsheet' : ANY_FORMAT}
            error={state.error}
            onPick={(file) => setChoice(choiceOf(file))}
          />
          <Templates kinds={kind ? [kind] : offered} />
        </>
      )}
      {state.step === 'working' && <ImportProgress {...state} fileName={choice?.file.name} />}
      {isMapping && choice && (
        <ColumnMapping
          file={choice.file}
          initial={choice.sheet ?? {}}
          question={isRemapping ? undefined : asking?.question}
          onCancel={isRemapping ? () => setRemapping(false) : onClose}
          onDone={answer}
        />
      )}
      {asking && !isMapping && (
        <DateQuestion
          question={asking.question}
          onAnswer={(order) => answer({ ...choice?.sheet, date_order: order })}
        />
      )}
      {'result' in state && !isMapping && <ImportSummary result={state.result} />}
      {previewed?.canResolve && choice && (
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
