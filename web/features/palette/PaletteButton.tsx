import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { IconAction } from '../../ui/IconAction';
import { isOverlayOpen } from '../../ui/keys';
import { CommandPalette } from './CommandPalette';

/** Opens the command palette, as Ctrl+K and ⌘K do. */
export function PaletteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
      if (event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      // Not over another dialog, which may have to be answered first.
      setOpen(!isOverlayOpen());
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, []);
  return (
    <>
      <IconAction
        label="Go to (Ctrl+K)"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Search />
      </IconAction>
      {isOpen && <CommandPalette onClose={() => setOpen(false)} />}
    </>
  );
}
