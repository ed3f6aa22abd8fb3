import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { defangWithin } from '../../ui/defang';
import { Defanged, VisitButton } from '../../ui/Defanged';
import { Confirm } from '../../ui/dialogs';
import { CodeBlock, CopyButton } from '../../ui/displays';
import { Notice } from '../../ui/Notice';

// What a reader must ask for before it is put on their screen.

function AskingButton(props: { label: string; warning: string; onConfirm: () => void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="xs" variant="outline" onClick={() => setAsking(true)}>
        <Eye /> {props.label}
      </Button>
      {isAsking && (
        <Confirm title="Are you sure?" onConfirm={props.onConfirm} onClose={() => setAsking(false)}>
          {props.warning}
        </Confirm>
      )}
    </>
  );
}

export function HiddenSample({ sample }: { sample: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  if (isShown) {
    return (
      <Stack gap="2">
        <CodeBlock label="sample" code={defangWithin(sample)} />
        <Text color="fg.muted" fontSize="xs">
          Whatever could be a secret, and other people&apos;s addresses, are masked.
        </Text>
      </Stack>
    );
  }
  return (
    <Flex align="center" justify="space-between" gap="3">
      <Text color="fg.muted">The sample is hidden, as it may be offensive.</Text>
      <AskingButton
        label="Reveal"
        warning="This text comes from the dark web, and may be offensive or disturbing."
        onConfirm={() => setShown(true)}
      />
    </Flex>
  );
}

export function ResultLink({ url, isUnsafe }: { url: string; isUnsafe: boolean }): ReactNode {
  const [isShown, setShown] = useState(false);
  if (isUnsafe && !isShown) {
    const showAnyway = (
      <AskingButton
        label="Show Anyway"
        warning="This link was judged unsafe. It may lead to malware, or to content that is illegal to view."
        onConfirm={() => setShown(true)}
      />
    );
    return (
      <Notice tone="warning" title="UNSAFE CONTENT" actions={showAnyway}>
        URL cannot be shown
      </Notice>
    );
  }
  const isOnion = /^(\w+:\/\/)?[^/?#]*\.onion\.?([:/?#]|$)/i.test(url);
  return (
    <Stack gap="3">
      <Flex align="center" justify="space-between" gap="3">
        <Defanged value={url} fontSize="xs" />
        {isOnion ? (
          <CopyButton label="Copy URL" text={() => url} />
        ) : (
          /^https?:\/\//i.test(url) && <VisitButton url={url} size="xs" />
        )}
      </Flex>
      {isOnion && (
        <Notice tone="info" title="This .onion link opens only in the Tor browser">
          Use a machine that is set apart for it, and check first that your company allows that.
        </Notice>
      )}
    </Stack>
  );
}
