import { Alert, FileUpload, Progress, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { titleCase } from '../../ui/format';

export function FilePicker({
  kind,
  formats,
  error,
  onPick,
}: {
  kind: 'scan' | 'feed';
  formats: ReactNode;
  error?: string;
  onPick: (file: File) => void;
}): ReactNode {
  const prompt = `Drop a ${kind} file here, or click to choose one`;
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
        <FileUpload.HiddenInput aria-label={`${titleCase(kind)} file`} />
        <FileUpload.Dropzone
          cursor="pointer"
          bg="bg.subtle"
          borderColor="border.emphasized"
          minH="56"
        >
          <FileUp size={28} />
          <FileUpload.DropzoneContent>
            <Text fontWeight="medium">{prompt}</Text>
            <Text color="fg.muted">{formats}, up to 200 MB</Text>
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
