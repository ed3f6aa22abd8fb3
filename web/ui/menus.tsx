import { Badge, Button, Menu, Portal, type ButtonProps } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode, Ref } from 'react';

interface DropMenuProps {
  trigger: ReactNode;
  /** A drawer or dialog keeps focus to itself, so its menus must be rendered within it. */
  isInOverlay?: boolean;
  children: ReactNode;
}

/** A menu whose items are rendered, and so may load, only when it opens. */
export function DropMenu({ trigger, isInOverlay = false, children }: DropMenuProps): ReactNode {
  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ strategy: 'fixed' }}>
      <Menu.Trigger asChild>{trigger}</Menu.Trigger>
      <Portal disabled={isInOverlay}>
        <Menu.Positioner>
          <Menu.Content minW="48" maxH="96" borderWidth="1px">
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
