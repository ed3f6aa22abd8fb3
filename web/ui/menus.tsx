import { Badge, Button, Circle, Menu, Portal, Span, type ButtonProps } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode, Ref } from 'react';

interface DropMenuProps {
  trigger: ReactNode;
  /** A drawer or dialog keeps focus to itself, so its menus must be rendered within it. */
  isInOverlay?: boolean;
  /** Scrolls only when the window is too low for it. */
  isTall?: boolean;
  children: ReactNode;
}

/** A menu whose items are rendered, and so may load, only when it opens. */
export function DropMenu({
  trigger,
  isInOverlay = false,
  isTall,
  children,
}: DropMenuProps): ReactNode {
  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ strategy: 'fixed' }}>
      <Menu.Trigger asChild>{trigger}</Menu.Trigger>
      <Portal disabled={isInOverlay}>
        <Menu.Positioner>
          <Menu.Content
            minW="48"
            maxH={isTall ? 'var(--available-height)' : '96'}
            borderWidth="1px"
          >
            {children}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}

export function MenuButton({
  children,
  ...props
}: ButtonProps & { ref?: Ref<HTMLButtonElement> }): ReactNode {
  return (
    <Button size="sm" variant="outline" fontWeight="normal" {...props}>
      {children}
      <ChevronDown />
    </Button>
  );
}

/** At the end of a menu's item. `what` completes it for a screen reader, as in "2 unread". */
export function ItemCount({ count, what }: { count?: number | null; what: string }): ReactNode {
  if (!count) return null;
  return (
    <Badge ms="auto" size="xs" px="1.5" variant="solid" colorPalette="brand" rounded="full">
      {count} <Span srOnly>{what}</Span>
    </Badge>
  );
}

/** On a menu's button, while one of its items has a count. */
export function WaitingDot(): ReactNode {
  return (
    <Circle
      position="absolute"
      top="0.5"
      insetEnd="0.5"
      size="2.5"
      bg="brand.solid"
      borderWidth="1px"
      borderColor="bg.panel"
    />
  );
}

interface FilterMenuProps {
  label: string;
  options: readonly { value: string; label: ReactNode }[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** Any number of options to filter by. With none chosen, nothing is filtered out. */
export function FilterMenu({ label, options, chosen, onChange }: FilterMenuProps): ReactNode {
  const toggle = (value: string): void =>
    onChange(
      chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value],
    );
  const trigger = (
    <MenuButton>
      {label}
      {chosen.length > 0 && <Badge colorPalette="brand">{chosen.length}</Badge>}
    </MenuButton>
  );
  return (
    <DropMenu trigger={trigger}>
      {options.map((option) => (
        <Menu.CheckboxItem
          key={option.value}
          value={option.value}
          closeOnSelect={false}
          checked={chosen.includes(option.value)}
          onCheckedChange={() => toggle(option.value)}
        >
          {option.label}
          <Menu.ItemIndicator />
        </Menu.CheckboxItem>
      ))}
    </DropMenu>
  );
}
