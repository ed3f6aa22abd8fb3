import { FileUpload, Progress, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface UploadZoneProps {
  /** What is asked for, such as "a screenshot". */
  subject: string;
  /** What the server takes. It decides by the content, so the picker offers every file. */
  formats: readonly string[];
  maxMegabytes?: number;
  /** Rejects with a message that is fit to show. */
  upload: (file: File, onProgress: (fraction: number) => void) => Promise<unknown>;
}

/** Takes one file at a time, by drop, click or keyboard, and shows how its upload goes. */
export function UploadZone({
  subject,
  formats,
  maxMegabytes = 20,
  upload,
}: UploadZoneProps): ReactNode {
  const [sending, setSending] = useState<{ name: string; fraction: number }>();
  const [error, setError] = useState<string>();
  const prompt = `Drop ${subject} here, or click to choose one`;

  const send = async (file: File): Promise<void> => {
    const { name } = file;
    setError(undefined);
    try {
      if (file.size > maxMegabytes * 1024 * 1024)
        throw new Error(`The file is larger than the limit of ${maxMegabytes} MB.`);
      setSending({ name, fraction: 0 });
      await upload(file, (fraction) => setSending({ name, fraction }));
    } catch (failure) {
      setError(`${name}: ${failure instanceof Error ? failure.message : String(failure)}`);
    } finally {
      setSending(undefined);
    }
  };

  return (
    <Stack gap="2">
      <FileUpload.Root
        alignItems="stretch"
        acceptedFiles={[]}
        disabled={sending !== undefined}
        onFileAccept={({ files: [file] }) => file && void send(file)}
        onFileReject={({ files }) => files.length > 0 && setError('Upload one file at a time.')}
        translations={{ dropzone: prompt }}
      >
        <FileUpload.HiddenInput aria-label={`Upload ${subject}`} />
        <FileUpload.Dropzone
          cursor="pointer"
          bg="bg.subtle"
          borderWidth="1px"
          borderColor="border.emphasized"
          flexDirection="row"
          minH="20"
          px="4"
          gap="3"
        >
          {sending ? (
            <Progress.Root value={sending.fraction * 100} colorPalette="brand" size="xs" w="full">
              <Progress.Label mb="2" overflowWrap="anywhere">
                Uploading {sending.name}
              </Progress.Label>
              <Progress.Track>
                <Progress.Range />
              </Progress.Track>
            </Progress.Root>
          ) : (
            <>
              <FileUp size={20} style={{ flexShrink: 0 }} />
              <Stack gap="0">
                <Text fontWeight="medium">{prompt}</Text>
                <Text color="fg.muted" fontSize="xs">
                  {formats.join(', ').toUpperCase()}, up to {maxMegabytes} MB
                </Text>
              </Stack>
            </>
          )}
        </FileUpload.Dropzone>
      </FileUpload.Root>
      {error && (
        <Text role="alert" color="fg.error" overflowWrap="anywhere">
          {error}
        </Text>
      )}
    </Stack>
  );
}
