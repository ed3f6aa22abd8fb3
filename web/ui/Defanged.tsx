import { Button, Stack, Text, type ButtonProps, type TextProps } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { defang, visitUrl } from './defang';
import { Confirm } from './dialogs';

/** A hostile URL or host, as text that nobody can follow by accident. */
export function Defanged({ value, ...props }: TextProps & { value: string }): ReactNode {
  return (
    <Text
      as="span"
      dir="ltr"
      fontFamily="mono"
      fontSize="0.95em"
      overflowWrap="anywhere"
      {...props}
    >
      {defang(value)}
    </Text>
  );
}

/** Opens a hostile site in a new tab, but asks first. */
export function VisitButton({ url, ...props }: ButtonProps & { url: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="sm" variant="outline" onClick={() => setAsking(true)} {...props}>
        <ExternalLink /> Visit
      </Button>
      {isAsking && (
        <Confirm
          title="UNSAFE CONTENT"
          confirmLabel="Visit anyway"
          onConfirm={() => window.open(visitUrl(url), '_blank', 'noopener,noreferrer')}
          onClose={() => setAsking(false)}
        >
          <Stack gap="3">
            <Defanged value={visitUrl(url)} />
            <Text color="fg.muted">
              This site may try to steal passwords or harm your computer, and its owner will see
              your address. Type nothing into it.
            </Text>
          </Stack>
        </Confirm>
      )}
    </>
  );
}
