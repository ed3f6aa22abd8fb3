import { Alert, Button, FileUpload, Flex, Progress, Stack, Text } from '@chakra-ui/react';
import { Download, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadFile } from '../../app/files';
import { Notice } from '../../ui/Notice';
import { DATE_ORDERS, KINDS, type Kind } from './wording';

export function FilePicker({
  label,
  formats,
  error,
  onPick,
}: {
  label: string;
  formats: ReactNode;
  error?: string;
  onPick: (file: File) => void;
}): ReactNode {
  const prompt = 'Drop a file here, or click to choose one';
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
        translations={{ dropzone: prompt }}
      >
        <FileUpload.HiddenInput aria-label={label} />
        <FileUpload.Dropzone
          cursor="pointer"
          bg="bg.subtle"
          borderColor="border.emphasized"
          minH="56"
        >
          <FileUp size={28} />
          <FileUpload.DropzoneContent>
            <Text fontWeight="medium">{prompt}</Text>
            <Text color="fg.muted" maxW="xl">
              {formats}, up to 200 MB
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

export function ImportProgress({
  label,
  fraction,
  fileName,
}: {
  label: string;
  fraction: number | null;
  fileName?: string;
}): ReactNode {
  return (
    <Progress.Root
      value={fraction === null ? null : fraction * 100}
      colorPalette="brand"
      size="sm"
      py="20"
      px="8"
    >
      <Progress.Label mb="2">
        {label} {fileName}
      </Progress.Label>
      <Progress.Track>
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}

export function Templates({ kinds }: { kinds: readonly Kind[] }): ReactNode {
  return (
    <Flex
      gap="1.5"
      align="center"
      wrap="wrap"
      mt="4"
      role="group"
      aria-label="Spreadsheet templates"
    >
      <Text color="fg.muted" me="1">
        {kinds.length > 1 ? 'Spreadsheet templates' : 'Template'}
      </Text>
      {KINDS.filter(({ value }) => kinds.includes(value)).map(({ value, label }) => (
        <Button
          key={value}
          size="xs"
          variant="outline"
          onClick={() =>
            void downloadFile('/v1/imports/template', new URLSearchParams({ kind: value }))
          }
        >
          <Download /> {label}
        </Button>
      ))}
    </Flex>
  );
}

export function DateQuestion({
  question,
  onAnswer,
}: {
  question: string;
  onAnswer: (order: string) => void;
}): ReactNode {
  const answers = DATE_ORDERS.map(({ value, label }) => (
    <Button key={value} size="sm" variant="outline" bg="bg.panel" onClick={() => onAnswer(value)}>
      {label}
    </Button>
  ));
  return (
    <Notice tone="info" title="Which comes first in this file's dates?" actions={answers}>
      {question}
    </Notice>
  );
}
