import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { IconAction } from '../../../ui/IconAction';

export const PANEL_WIDTH = 650;

interface SidePanelProps {
  kind: 'Person' | 'Risk';
  title: string;
  action: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function SidePanel({ kind, title, action, onClose, children }: SidePanelProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The button that led here went with the last panel, and took the focus along.
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, []);
  return (
    <Stack
      ref={panel}
      as="section"
      aria-label={`${kind} panel`}
      tabIndex={-1}
      outline="none"
      position="absolute"
      insetY="0"
      right="0"
      w={`${PANEL_WIDTH}px`}
      maxW="full"
      p="5"
      gap="4"
      overflowY="auto"
      bg="bg.panel"
      borderLeftWidth="1px"
      shadow="lg"
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <Flex gap="2" align="start">
        <Heading size="lg" flex="1" overflowWrap="anywhere">
          {title}
        </Heading>
        {action}
        <IconAction label="Close panel" onClick={onClose}>
          <X />
        </IconAction>
      </Flex>
      {children}
    </Stack>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap="2">
      <Heading as="h3" size="sm">
        {title}
      </Heading>
      {children}
    </Stack>
  );
}

/** A line that leads to a neighbour in the graph. */
export function Neighbour({
  label,
  onClick,
  children,
}: {
  label: string;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button size="sm" variant="outline" w="full" fontWeight="normal" onClick={onClick}>
      <Text as="span" flex="1" textAlign="start" truncate>
        {label}
      </Text>
      {children}
    </Button>
  );
}
