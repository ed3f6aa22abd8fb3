import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CodeBlock } from '../../ui/displays';
import { Notice } from '../../ui/Notice';

export function RecoveryCodes({ codes }: { codes: readonly string[] }): ReactNode {
  return (
    <Stack gap="3">
      <Notice tone="warning" title="Save your recovery codes">
        Each logs you in once if you lose your phone. They are not shown again.
      </Notice>
      <CodeBlock label="recovery codes" code={codes.join('\n')} />
    </Stack>
  );
}
